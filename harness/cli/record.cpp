
#include <algorithm>
#include <cstdio>
#include <format>
#include <map>
#include <mutex>
#include <print>

#include "cli/commands.hpp"
#include "compare/explain.hpp"
#include "formats/import/import.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/start_output.hpp"
#include "recorder/goldens.hpp"
#include "recorder/recording_group.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;

struct RecordOutcome {
    ExitStatus status = ExitStatus::ok;
    std::string label;
    std::string detail;  ///< May contain several lines.
};

RecordOutcome describe_golden_result(const RecordingResult& result, const Scenario& scenario) {
    const std::string golden = result.trace.string();
    if (result.written)
        return {ExitStatus::ok, "wrote",
                std::format("{} ({})", golden, format_count(scenario.step_count, "step"))};
    if (result.is_golden_valid()) return {ExitStatus::ok, "same", golden};
    if (!result.difference) {
        return {ExitStatus::mismatch, "STALE",
                std::format("{} has the right steps, but {}; record without --check", golden,
                            result.provenance_error)};
    }
    return {ExitStatus::mismatch, "DIFFERS",
            std::format("{}{}{}\n{}To replace {}, record with --force.", result.provenance_error,
                        result.provenance_error.empty() ? "" : "; ", format_headline(*result.difference),
                        explain_comparison(*result.difference, {"golden", "recorded"}), golden)};
}

RecordOutcome add_failed_facts(RecordOutcome outcome, const RecordingResult& result,
                               std::span<const FactResult> facts) {
    const auto failure_count = std::ranges::count(facts, false, &FactResult::holds);
    if (failure_count > 0 && outcome.status == ExitStatus::ok) {
        outcome = {ExitStatus::mismatch, "FALSE",
                   std::format("{} {}, but the original refutes {}", result.written ? "wrote" : "kept",
                               result.trace.string(), format_count(failure_count, "fact"))};
    }
    for (const FactResult& fact : facts) {
        if (!fact.holds) outcome.detail += "\n  " + fact.format_summary();
    }
    return outcome;
}

/// Returns the outcome of each member of `group`.
std::vector<RecordOutcome> describe_recording_result(const RecordingResult& result,
                                                     const RecordingGroup& group) {
    RecordOutcome outcome = describe_golden_result(result, group.recorded_scenario);
    std::vector<RecordOutcome> outcomes;
    for (std::span facts = result.fact_results; const Scenario* member : group.members) {
        outcomes.push_back(add_failed_facts(outcome, result, facts.first(member->expect.size())));
        for (const std::string& entry : member->omitted_story_entries)
            outcomes.back().detail += "\n  not checked: " + entry;
        facts = facts.subspan(member->expect.size());
        if (result.written) outcome.label = "shared";
    }
    return outcomes;
}

class RecordCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "record",
            "Play scenarios on the original game, and write or check their goldens",
            {{"PATH", &paths_,
              "Scenarios, replays or clip specs, or directories of them (default: scenarios/)"},
             make_game_option(game_),
             {"-o,--output", &output_, "Write one scenario's recording here, not under golden/", "FILE"},
             {"--goldens", &golden_directory_, "Keep the goldens in this directory, not under golden/",
              "DIR"},
             {"--check", &check_, "Record again and compare with each golden; write nothing"},
             {"-f,--force", &force_, "Replace goldens even where they differ, and any file that -o names"},
             {"--gzip", &gzip_, "Write new goldens as .json.gz"},
             {"--everything", &all_variables_, "With -o or --goldens: record every variable, and list order"},
             {"--draw-calls", &draw_calls_, "Also record each step's draw calls"},
             {"--start", &start_, "With -o: write the scenario with its generated level's start in it"},
             {"--speed", &measure_speed_,
              "Only time the original's steps, with no recording and no fast paths"},
             {"--plain", &unoptimized_,
              "Boot the game for each scenario, and disable the fast paths in its runner"},
             {.names = "--timeout",
              .target = &timeout_seconds_,
              .help = "Maximum time without output before the game counts as hung (default: 30)",
              .value_name = "SECONDS",
              .minimum = 1},
             make_jobs_option(job_count_)},
            "Examples:\n"
            "  plumbline record scenarios/mine/fall.json --game Spelunky.exe\n"
            "  plumbline record --check\n"
            "  plumbline record fidelity/replays --goldens goldens\n"
            "  plumbline record tree/felled --everything -o all.json"};
    }

    ExitStatus run() override {
        const std::vector<fs::path> files = find_scenarios(paths_);
        validate_options(files);
        const std::vector<Scenario> scenarios = read_supported_scenarios(files);
        if (start_ && !scenarios.front().generate) {
            throw InputError(files.front(), "",
                             R"(--start is for a scenario with "generate"; a "level" needs none)");
        }
        if (start_) require_replaceable(output_, get_start_output_kind(scenarios.front()));

        const std::vector<RecordingGroup> groups = make_groups(files, scenarios);
        std::size_t steps = 0;
        for (const RecordingGroup& group : groups)
            steps += static_cast<std::size_t>(group.recorded_scenario.step_count);
        ProgressBar progress("Recording steps", steps);
        Recorder recorder(require_installation(game_),
                          {unoptimized_ || measure_speed_, std::chrono::seconds(timeout_seconds_)},
                          &progress);
        const auto record_at_index = [&](std::size_t index) {
            const std::vector<RecordOutcome> outcomes = try_record_group(recorder, groups[index]);
            const std::scoped_lock lock(mutex_);
            progress.clear();
            for (std::size_t member = 0; member < outcomes.size(); ++member)
                report_outcome(groups[index].members[member]->file, outcomes[member]);
        };
        parallel_for(groups.size(), job_count_, record_at_index);
        progress.clear();
        if (files.size() > 1 && !measure_speed_) print_summary(files.size());
        return status_;
    }

private:
    void validate_options(const std::vector<fs::path>& files) const {
        if (int{check_} + int{all_variables_} + int{start_} + int{measure_speed_} > 1) {
            throw InputError("give only one of --check, --everything, --start and --speed");
        }
        if (draw_calls_ && (start_ || measure_speed_))
            throw InputError(
                "--start and --speed record no steps, so they cannot be combined with --draw-calls");
        if (check_ && force_)
            throw InputError("--check writes nothing, so it cannot be combined with --force");
        if (output_.empty()) {
            if (start_) throw InputError("--start does not make a golden; add -o FILE");
            if (all_variables_ && golden_directory_.empty())
                throw InputError(
                    "--everything does not make an ordinary golden; add -o FILE or --goldens DIR");
            return;
        }
        if (!golden_directory_.empty()) throw InputError("give only one of -o and --goldens");
        if (check_ || measure_speed_)
            throw InputError("--check and --speed write nothing, so they cannot be combined with -o");
        if (files.size() > 1)
            throw InputError("-o takes one scenario; omit -o to write each recording under golden/");
        std::error_code ignored_error;
        if (equivalent(output_, game_, ignored_error) ||
            (!start_ && equivalent(output_, files.front(), ignored_error))) {
            throw InputError(output_, "", "this is one of the inputs; give -o another name");
        }
    }

    /// Reports and omits each unsupported replay. That is an error only if no other scenario remains, or if
    /// the command line names the replay itself.
    std::vector<Scenario> read_supported_scenarios(const std::vector<fs::path>& files) {
        std::vector<Scenario> scenarios;
        for (const fs::path& file : files) {
            try {
                scenarios.push_back(read_scenario(file));
            } catch (const UnsupportedReplayError& error) {
                if (scenarios.empty() && &file == &files.back()) throw;
                const ExitStatus status =
                    std::ranges::contains(paths_, file) ? ExitStatus::bad_input : ExitStatus::ok;
                report_outcome(file, {status, "refused", error.what()});
            }
        }
        return scenarios;
    }

    std::vector<RecordingGroup> make_groups(const std::vector<fs::path>& files,
                                            const std::vector<Scenario>& scenarios) const {
        if (output_.empty() && !measure_speed_) {
            require_distinct_goldens(files, golden_directory_);
            return group_by_golden(scenarios, golden_directory_);
        }
        std::vector<RecordingGroup> groups;
        groups.reserve(scenarios.size());
        for (const Scenario& scenario : scenarios) groups.push_back({output_, scenario, {&scenario}});
        return groups;
    }

    /// Converts an error into outcomes, so that the remaining groups are still recorded.
    std::vector<RecordOutcome> try_record_group(Recorder& recorder, const RecordingGroup& group) const {
        const auto describe_error = [&](const std::exception& error) {
            return std::vector<RecordOutcome>(group.members.size(),
                                              {ExitStatus::bad_input, "FAILED", error.what()});
        };
        try {
            if (measure_speed_) return {measure_speed(recorder, group.recorded_scenario)};
            if (start_) return {capture_start(recorder, group.recorded_scenario)};
            return describe_recording_result(record_trace(recorder, group.recorded_scenario, group.golden),
                                             group);
        } catch (const GameError& error) {
            return describe_error(error);
        } catch (const InputError& error) {
            return describe_error(error);
        }
    }

    RecordingResult record_trace(Recorder& recorder, const Scenario& scenario, fs::path golden) const {
        const FieldSelection requested{
            .detail = all_variables_ ? RecordingDetail::all_variables : RecordingDetail::traced_fields,
            .has_draw_calls = draw_calls_};
        if (!output_.empty()) return record_to_file(recorder, scenario, output_, requested, force_);
        if (check_) return check_golden(recorder, scenario, golden, requested);
        const bool is_compressed =
            gzip_ || all_variables_ || get_file_format(scenario.file) != FileFormat::json;
        if (is_compressed && !exists(golden)) golden += ".gz";
        return force_ ? record_to_file(recorder, scenario, golden, requested, true)
                      : update_golden(recorder, scenario, golden, requested);
    }

    OutputSignature get_start_output_kind(const Scenario& scenario) const {
        if (force_) return OutputSignature::make_wildcard();
        OutputSignature kind = is_same_file(output_, scenario.file) ? get_rewritable_kind(scenario)
                                                                    : get_recorded_start_kind(scenario);
        kind.hint = "choose another name, or give --force";
        return kind;
    }

    RecordOutcome capture_start(Recorder& recorder, Scenario scenario) const {
        const OutputSignature replaceable = get_start_output_kind(scenario);
        scenario.start = recorder.record_start(scenario);
        if (is_same_file(output_, scenario.file)) {
            // Write no checksum: a checksum would mark the user's file as an output that commands may
            // replace.
            write_file(output_, format_scenario(scenario), replaceable);
        } else {
            write_scenario(output_, scenario, replaceable);
        }
        return {ExitStatus::ok, "wrote",
                std::format("{} ({})", sanitize_line(output_.string()),
                            format_count(std::ssize(scenario.start->instances), "instance"))};
    }

    static RecordOutcome measure_speed(Recorder& recorder, const Scenario& scenario) {
        if (scenario.step_count == 0) throw InputError(scenario.file, "steps", "there are no steps to time");
        return {ExitStatus::ok, "timed",
                std::format("{:.0f} steps/s", recorder.measure_steps_per_second(scenario))};
    }

    /// While groups are being recorded, the caller must hold `mutex_`.
    void report_outcome(const fs::path& file, const RecordOutcome& result) {
        status_ = get_worse_status(status_, result.status);
        ++outcome_counts_[to_lower_case(result.label)];
        // With -o, the trace may be written to standard output.
        const bool uses_stderr = result.label == "FAILED" || !output_.empty();
        std::print(uses_stderr ? stderr : stdout, "{:<8}{}: {}\n", result.label,
                   sanitize_line(get_scenario_name(file)), sanitize_text(result.detail));
        std::fflush(stdout);
    }

    void print_summary(std::size_t scenario_count) const {
        std::string line = format_count(static_cast<std::int64_t>(scenario_count), "scenario") + ":";
        for (const auto& [outcome, count] : outcome_counts_) line += std::format(" {} {},", outcome, count);
        line.pop_back();
        std::print("{}\n", line);
    }

    std::vector<fs::path> paths_;
    fs::path game_, output_, golden_directory_;
    bool check_ = false, force_ = false, gzip_ = false, all_variables_ = false, start_ = false,
         measure_speed_ = false, unoptimized_ = false, draw_calls_ = false;
    int timeout_seconds_ = 30;
    int job_count_ = get_default_job_count();

    std::mutex mutex_;  ///< Guards the members below.
    ExitStatus status_ = ExitStatus::ok;
    std::map<std::string, int> outcome_counts_;
};

}  // namespace

std::unique_ptr<Command> make_record_command() { return std::make_unique<RecordCommand>(); }

}  // namespace plumbline
