
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "compare/rng_calls.hpp"
#include "formats/facts/recorded_fields.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/read_ahead.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

std::string format_run_summary(const Scenario& scenario, const World& world) {
    std::string text = std::format("{}: played {}\n", sanitize_line(scenario.file.string()),
                                   format_count(scenario.step_count, "step"));
    const WorldState state = world.state();
    for (std::size_t index = 0; index < state.values.size(); ++index) {
        text += std::format("  {} {}", world_field_names[index], format_number(state.values[index]));
    }
    const InstanceState player = world.player();
    const std::string player_text =
        scenario.boot && player.serial == 0
            ? "no player"
            : std::format("player at ({}, {}) as {}", format_number(player[Field::x]),
                          format_number(player[Field::y]), name_of(player.sprite));
    return text + std::format("\n  {}; {}\n  outcome {}  room {}  level {}\n", player_text,
                              format_count(std::ssize(world.instances()), "instance"),
                              outcome_names.at(static_cast<std::size_t>(world.outcome())),
                              world.room().empty() ? "none" : world.room(), world.run().level);
}

int parse_draws_step(std::string_view text, const Scenario& scenario) {
    if (text == "start") return start_step;
    const int step = parse_number<int>(text).value_or(-1);
    if (step >= 0 && step < scenario.step_count) return step;
    throw InputError(
        std::format(R"(--draws {} is neither "start" nor one of the scenario's {}, which count from 0)",
                    quote_text(text), format_count(scenario.step_count, "step")));
}

class RunCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "run",
            "Play a scenario on the engine",
            {{.names = "SCENARIO", .target = &file_, .help = "The scenario to play", .required = true},
             {"-o,--output", &output_,
              "Write its trace here, gzipped if the name ends in .gz; - is standard output", "TRACE"},
             {"--draw-calls", &play_options_.traces_draw_calls, "With -o: also write each step's draw calls"},
             {"--facts", &check_facts_, "Also check its expect facts, which needs no golden"},
             {"--draws", &rng_log_step_,
              "Only list the RNG calls of one step; start selects level generation", "STEP"},
             make_game_option(play_options_.game_path)},
            "Example: plumbline run scenarios/water/swim.json -o swim.trace.json"};
    }

    ExitStatus run() override {
        if (rng_log_step_ && (check_facts_ || !output_.empty()))
            throw InputError("--draws cannot be combined with -o or --facts");
        if (play_options_.traces_draw_calls && output_.empty())
            throw InputError("--draw-calls adds to the trace; add -o TRACE");
        const Scenario scenario = read_scenario(find_scenario(file_));
        if (check_facts_ && scenario.expect.empty())
            throw InputError(scenario.file, "", "it has no \"expect\" facts to check");
        try {
            if (rng_log_step_) return print_rng_calls(scenario, parse_draws_step(*rng_log_step_, scenario));
            const World world =
                output_.empty() ? play_scenario(scenario, play_options_) : play_and_write(scenario);
            std::FILE* const out = is_standard_output(output_) ? stderr : stdout;
            std::print(out, "{}", format_run_summary(scenario, world));
            return check_facts_ ? report_facts(scenario, out) : ExitStatus::ok;
        } catch (const UnmodelledStepError& stop) {
            throw Unmodelled(std::format("{}: {}{}", sanitize_line(scenario.file.string()), stop.what(),
                                         output_.empty() ? "" : "; no trace was written"));
        }
    }

private:
    ExitStatus print_rng_calls(const Scenario& scenario, int step) const {
        if (step == start_step && scenario.start)
            throw InputError(scenario.file, "start",
                             "is recorded, so the engine builds no level; remove it, and give --game");
        const StepRngCalls calls = record_rng_calls(scenario, play_options_, step);
        std::print("{}, {}: {}, after which rng is {}\n", sanitize_line(scenario.file.string()),
                   format_step(step), format_count(count_rng_calls(calls.log), "RNG call"),
                   calls.rng_state.to_string());
        for (const std::string& line : format_rng_log(calls.log)) std::print("{}\n", line);
        return ExitStatus::ok;
    }

    ExitStatus report_facts(const Scenario& scenario, std::FILE* out) const {
        std::vector<Fact> facts;
        for (const Fact& fact : scenario.expect) {
            if (fact.needs_recording()) {
                std::print(out, "  not checked: {}\n", sanitize_line(describe_recording_requirement(fact)));
            } else {
                facts.push_back(fact);
            }
        }
        for (const std::string& entry : scenario.omitted_story_entries)
            std::print(out, "  not checked: the story's {}\n", sanitize_line(entry));
        if (facts.empty())
            throw InputError(scenario.file, "expect",
                             "every fact needs a recording, so nothing was checked; use plumbline verify");
        EngineSource engine(scenario, play_options_);
        ExitStatus status = ExitStatus::ok;
        for (const FactResult& fact : check_facts(facts, engine)) {
            std::print(out, "  {}\n", sanitize_line(fact.format_summary()));
            if (!fact.holds) status = ExitStatus::mismatch;
        }
        return status;
    }

    World play_and_write(const Scenario& scenario) const {
        if (is_same_file(output_, scenario.file) ||
            is_same_file(output_, scenario.get_recorded_scenario().file))
            throw InputError(output_, "", "is the scenario itself; choose another -o");
        if (is_same_file(output_, get_golden_path(scenario.file))) {
            throw InputError(
                output_, "",
                "is the scenario's golden, which only the original game may write; choose another -o");
        }
        const Provenance provenance =
            make_engine_provenance().copy_with_game_rooms(scenario.uses_game_rooms());
        EngineSource engine(scenario, play_options_);
        if (scenario.step_count < ReadAheadSource::min_step_count) {
            write_trace(output_, provenance, engine);
        } else {
            ReadAheadSource read_ahead(engine);
            write_trace(output_, provenance, read_ahead);
        }
        return engine.get_world();
    }

    fs::path file_;
    fs::path output_;
    PlayOptions play_options_;
    std::optional<std::string> rng_log_step_;
    bool check_facts_ = false;
};

}  // namespace

std::unique_ptr<Command> make_run_command() { return std::make_unique<RunCommand>(); }

}  // namespace plumbline
