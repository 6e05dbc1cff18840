
#include <algorithm>
#include <cstdio>
#include <format>
#include <print>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/compare_flags.hpp"
#include "compare/explain.hpp"
#include "compare/selection.hpp"
#include "fuzz/campaign.hpp"
#include "fuzz/existing_scenarios.hpp"
#include "recorder/recorder.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "verify/requirements.hpp"

namespace plumbline {
namespace {

using fuzz::ScenarioKind;
using Seconds = fuzz::CampaignOptions::Seconds;

/// Throws `InputError` unless --object and --field match names that the engine can trace. The traces of a
/// campaign cannot validate them, because random scenarios may never contain a valid object. Ignored names
/// are not checked, because they may exist only in the port.
void require_traceable_names(const CompareOptions& requested) {
    CompareOptions options;
    options.objects = requested.objects;
    options.fields = requested.fields;
    SelectionFilter filter(options);
    for (const std::string_view field : standard_world_fields)
        filter.is_included(get_world_name(), Name(field));
    filter.is_included(get_world_name(), get_draw_calls_field());
    for (std::size_t index = 0; index < object_count(); ++index) {
        const Name object = get_trace_name(static_cast<Object>(index));
        for (const std::string_view field : standard_instance_fields) filter.is_included(object, Name(field));
    }
    require_filters_to_match(options, filter.get_matched_patterns());
}

class FuzzCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "fuzz", "Compare the engine with the original game, or with a port, on random scenarios",
            append_compare_flags({
                make_game_option(options_.scenario_space.play_options.game_path),
                {"--engine", &engine_,
                 "Compare your program with Plumbline's engine: 'myport {scenario} {trace}'", "COMMAND"},
                make_number_option("--timeout", &timeout_,
                                   "Timeout of your program per scenario (default: 60)", "SECONDS"),
                {"--seeds", &seeds_, "The seeds to try (default: 0..)", "FIRST..LAST"},
                make_number_option(
                    "--time", &time_limit_,
                    "Time limit for starting scenarios (default: 60, if no other limit is set)", "SECONDS"),
                make_number_option("--steps", &step_limit_, "Stop once this many steps have matched", "N"),
                {"--kind", &kinds_,
                 std::format("Only these kinds of scenario: {}", join_text(fuzz::kind_names, ", ")), "KINDS"},
                {"--tiles", &options_.scenario_space.constraints.tiles,
                 "Only custom levels of these tiles, such as 12wv", "TILES"},
                {"--buttons", &buttons_, "Only these buttons, such as left,right,jump", "BUTTONS"},
                {.names = "--rooms",
                 .target = &rooms_,
                 .help = "Source of the rooms of generated levels and of runs from boot (default: both when "
                         "recording, and "
                         "otherwise own)",
                 .choices = {fuzz::room_source_names.begin(), fuzz::room_source_names.end()}},
                make_number_option("--length", &options_.scenario_space.constraints.step_count,
                                   "Number of steps per scenario (default: 600)", "N"),
                make_number_option("--candidates", &options_.batch_size,
                                   "Seeds to run on the engine per compared scenario (default: 8)", "N"),
                {"--every-seed", &compare_every_seed_, "Compare every seed, without selection by novelty"},
                {"-o,--output", &options_.failure_directory, "Output directory for failures (default: found)",
                 "DIR"},
                {"--keep", &options_.keep_directory, "Save every scenario and recording here, for verify",
                 "DIR"},
                make_number_option("--shrink-time", &shrink_timeout_,
                                   "Timeout for shrinking a failure (default: 60)", "SECONDS", 0),
                make_number_option("--max-failures", &options_.max_failures,
                                   "Stop after this many failures (default: 20)", "N"),
                {"--write", &write_directory_, "Only write each seed's scenario here; needs no game", "DIR"},
                make_jobs_option(options_.job_count),
            }),
            "Examples:\n"
            "  plumbline fuzz --game Spelunky.exe --seeds 1000000.. --time 600\n"
            "  plumbline fuzz --kind shops,altars --seeds 0..199 --every-seed --keep campaign\n"
            "  plumbline fuzz --engine './myport {scenario} {trace}' --tiles 12 --buttons left,right,jump\n"
            "  plumbline fuzz --seeds 0..99 --write random"};
    }

    ExitStatus run() override {
        parse_scenario_space();
        if (!write_directory_.empty()) return write_scenarios();
        parse_budgets();
        options_.compares_draw_calls = compare_flags_.parse_options().requires_draw_calls;
        for (const char* subdirectory : {"scenarios", "unmodelled", "unplayable"})
            fuzz::require_replaceable_scenarios(options_.failure_directory / subdirectory,
                                                options_.scenario_space);
        if (!options_.keep_directory.empty())
            fuzz::require_replaceable_scenarios(options_.keep_directory / "scenarios",
                                                options_.scenario_space);
        return engine_ ? fuzz_port(*engine_) : fuzz_engine();
    }

private:
    static constexpr int max_scenario_steps = 100'000;

    std::vector<Option> append_compare_flags(std::vector<Option> options) {
        for (Option& flag : compare_flags_.append_options({})) {
            if (flag.names != "--steps") options.push_back(std::move(flag));  // fuzz has its own --steps.
        }
        return options;
    }

    bool is_seed_range_unbounded() const { return options_.scenario_space.seeds.last == SeedRange::max_seed; }

    void parse_scenario_space() {
        fuzz::ScenarioSpace& space = options_.scenario_space;
        space.seeds = parse_seed_range(seeds_);
        space.constraints.buttons = parse_allowed_buttons(buttons_);
        parse_kinds();
        if (rooms_.empty()) rooms_ = engine_ || !write_directory_.empty() ? "own" : "both";
        space.room_source = parse_choice<fuzz::RoomSource>("--rooms", fuzz::room_source_names, rooms_);
        if (space.room_source != fuzz::RoomSource::own && space.play_options.game_path.empty() &&
            (engine_ || !write_directory_.empty()))
            throw InputError("--rooms: the game's rooms are read from your copy; give --game Spelunky.exe");
        if (space.constraints.step_count > max_scenario_steps) {
            throw InputError(std::format("--length: a random scenario has at most {}",
                                         format_count(max_scenario_steps, "step")));
        }
    }

    void parse_kinds() {
        std::vector<ScenarioKind>& kinds = options_.scenario_space.kinds;
        kinds = parse_choices<ScenarioKind>("--kind", fuzz::kind_names, kinds_);
        if (const auto& tiles = options_.scenario_space.constraints.tiles) {
            validate_editor_tiles(*tiles);
            if (std::ranges::any_of(kinds, fuzz::is_generated))
                throw InputError("--tiles applies only to custom levels; omit --kind");
            if (kinds.empty()) kinds = {ScenarioKind::tiles};
        }
        if (!kinds.empty()) return;
        // A port receives scenarios from boot only on request, because it may implement only levels.
        const bool includes_boot = !engine_ && write_directory_.empty();
        for (std::size_t index = 0; index < fuzz::kind_names.size(); ++index) {
            const auto kind = static_cast<ScenarioKind>(index);
            if (includes_boot || !fuzz::starts_at_boot(kind)) kinds.push_back(kind);
        }
    }

    void parse_budgets() {
        if (!time_limit_ && !step_limit_ && is_seed_range_unbounded()) time_limit_ = 60;
        if (time_limit_) options_.time_limit = Seconds(*time_limit_);
        options_.step_limit = step_limit_;
        options_.shrink_timeout = Seconds(shrink_timeout_);
        if (compare_every_seed_) options_.batch_size = 1;
    }

    ExitStatus fuzz_engine() {
        if (timeout_ || !compare_flags_.parse_options().list_exclusions().empty())
            throw InputError(
                "the original is compared in full; --timeout and comparison filters require --engine");
        Recorder recorder(require_installation(options_.scenario_space.play_options.game_path));
        const fuzz::OriginalTarget original(
            [&](const Scenario& scenario) { return recorder.record_scenario(scenario); });
        return run_and_report_campaign(
            original,
            std::format("plumbline verify {}", (options_.failure_directory / "scenarios").string()));
    }

    ExitStatus fuzz_port(const std::string& command_line) {
        const CompareOptions compare_options = compare_flags_.parse_options();
        require_traceable_names(compare_options);
        const fuzz::PortTarget port(
            {command_line, timeout_.value_or(ExternalEngine::default_timeout_seconds)}, compare_options,
            options_.scenario_space.play_options);
        std::print("{}", format_exclusions_line(compare_options.list_exclusions()));
        return run_and_report_campaign(
            port,
            "play it on your program, then plumbline run SCENARIO -o expected.json and plumbline "
            "diff expected.json TRACE");
    }

    ExitStatus run_and_report_campaign(const fuzz::ComparisonTarget& target,
                                       const std::string& next_command) {
        const fuzz::FuzzStatistics fuzz_statistics =
            run_campaign(options_, target, [this](const fuzz::Failure& failure) { print_failure(failure); });
        std::print("{}", fuzz_statistics.format_summary());
        if (fuzz_statistics.get_failure_count() == 0 && fuzz_statistics.totals.step_count == 0)
            throw InputError("no step was compared");
        if (fuzz_statistics.get_failure_count() == 0) return ExitStatus::ok;
        std::print("To see a difference in full: {}\n", sanitize_line(next_command));
        return ExitStatus::mismatch;
    }

    void print_failure(const fuzz::Failure& failure) const {
        const Scenario& scenario = failure.scenario;
        std::string text = std::format("{} ({}, {}): ", sanitize_line(failure.file.string()),
                                       format_count(scenario.step_count, "step"),
                                       format_count(std::ssize(scenario.inputs), "input"));
        if (const auto* comparison = std::get_if<Comparison>(&failure.cause)) {
            text += format_headline(*comparison) + "\n";
            if (engine_ && failure.is_shrunk && comparison->divergence) {
                text +=
                    explain_comparison(*comparison, {"plumbline", "port",
                                                     get_step_buttons(scenario, comparison->divergence->step),
                                                     compare_flags_.get_max_differences()});
            }
        } else {
            text +=
                std::format("Plumbline's engine plays this, but {}\n", std::get<std::string>(failure.cause));
        }
        std::print("{}", sanitize_text(text));
        std::fflush(stdout);
    }

    ExitStatus write_scenarios() const {
        if (is_seed_range_unbounded()) throw InputError("--write needs a last seed, as in --seeds 0..99");
        const fuzz::ScenarioSpace& space = options_.scenario_space;
        fuzz::require_replaceable_scenarios(write_directory_, space);
        ProgressBar progress("Writing", space.seeds.size());
        const auto write = [&](std::size_t index) {
            const fuzz::Candidate candidate = space.make_candidate(space.seeds.first + index);
            write_scenario(write_directory_ / (candidate.name + ".json"), candidate.dry_run.scenario);
        };
        parallel_for(space.seeds.size(), options_.job_count, write, &progress);
        progress.clear();
        std::print("Wrote {} to {}\n",
                   format_count(static_cast<std::int64_t>(space.seeds.size()), "scenario"),
                   sanitize_line(write_directory_.string()));
        return ExitStatus::ok;
    }

    std::filesystem::path write_directory_;
    std::string seeds_ = "0..", rooms_;
    std::vector<std::string> kinds_, buttons_;
    std::optional<std::string> engine_;
    std::optional<double> time_limit_, timeout_;
    std::optional<int> step_limit_;
    int shrink_timeout_ = 60;
    bool compare_every_seed_ = false;
    CompareFlags compare_flags_;
    fuzz::CampaignOptions options_{.job_count = get_default_job_count(), .failure_directory = "found"};
};

}  // namespace

std::unique_ptr<Command> make_fuzz_command() { return std::make_unique<FuzzCommand>(); }

}  // namespace plumbline
