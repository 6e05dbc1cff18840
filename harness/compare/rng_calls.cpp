#include "compare/rng_calls.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_listed_runs = 12;
constexpr std::size_t max_listed_totals = 12;

/// Returns "612 oBrick create, 40 oGame create", by descending count.
std::string format_rng_totals(const DrawLog& log) {
    DrawLog totals;
    for (const DrawRun& run : log) {
        const auto existing_total = std::ranges::find_if(totals, [&](const DrawRun& total) {
            return total.object == run.object && total.event == run.event;
        });
        if (existing_total == totals.end()) {
            totals.push_back(run);
        } else {
            existing_total->count += run.count;
        }
    }
    std::ranges::stable_sort(totals, std::greater(), &DrawRun::count);
    std::vector<std::string> texts;
    for (const auto& [object, event, count] : totals)
        texts.push_back(std::format("{} {} {}", count, object, event));
    return format_list(texts, max_listed_totals);
}

}  // namespace

StepRngCalls record_rng_calls(const Scenario& scenario, const PlayOptions& options, int step) {
    StepRngCalls calls;
    World world = make_world(scenario, options, &calls.log);
    const InputTimeline timeline(scenario);
    for (int step_index = 0; step_index <= step; ++step_index)
        timeline.play_step(world, step_index, &calls.log);
    calls.rng_state = world.state()[WorldField::rng];
    return calls;
}

void attach_rng_log(const Scenario& scenario, const PlayOptions& options, Divergence& divergence) {
    const bool is_recorded_start = divergence.step == start_step && scenario.start;
    if (divergence.rng_call_offset.value_or(0) == 0 || divergence.step >= scenario.step_count ||
        is_recorded_start)
        return;
    try {
        StepRngCalls engine_calls = record_rng_calls(scenario, options, divergence.step);
        if (engine_calls.rng_state == divergence.expected.get_world()[fields::rng])
            divergence.rng_log = std::move(engine_calls.log);
    } catch (const UnmodelledStepError&) {
        divergence.rng_log.reset();
    } catch (const InputError&) {
        divergence.rng_log
            .reset();  // The game's rooms are unavailable: a port can be verified without the game.
    }
}

int count_rng_calls(const DrawLog& log) {
    int total = 0;
    for (const DrawRun& run : log) total += run.count;
    return total;
}

std::vector<std::string> format_rng_log(const DrawLog& log) {
    const std::size_t width = std::formatted_size("{0} to {0}", count_rng_calls(log));
    std::vector<std::string> lines;
    int call_count = 0;
    for (const auto& [object, event, count] : log) {
        const std::string call_range = count == 1
                                           ? std::to_string(call_count + 1)
                                           : std::format("{} to {}", call_count + 1, call_count + count);
        lines.push_back(std::format("  {:<{}}  {} {}", call_range, width, object, event));
        call_count += count;
    }
    return lines;
}

std::vector<std::string> format_rng_summary(const Divergence& divergence, const std::string& scenario_file) {
    if (!divergence.rng_log) return {};
    const DrawLog& log = *divergence.rng_log;
    const bool is_start = divergence.step == start_step;
    const std::string_view time_phrase = is_start ? "to build the level" : "on this step";
    if (log.empty()) return {std::format("The original makes no RNG call {}.", time_phrase)};

    std::vector<std::string> lines = format_rng_log(log);
    if (lines.size() > max_listed_runs) {
        lines.resize(max_listed_runs);
        lines.push_back("  ... in all: " + format_rng_totals(log));
        lines.push_back(std::format("  For the whole list: plumbline run {} --draws {}",
                                    scenario_file.empty() ? "SCENARIO" : scenario_file,
                                    format_step_argument(divergence.step)));
    }
    lines.insert(lines.begin(), std::format("The original makes {} {}, in this order:",
                                            format_count(count_rng_calls(log), "RNG call"), time_phrase));
    return lines;
}

}  // namespace plumbline
