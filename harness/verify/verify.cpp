#include "verify/verify.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <format>
#include <map>
#include <ranges>

#include "compare/explain.hpp"
#include "compare/rng_calls.hpp"
#include "formats/facts/recorded_fields.hpp"
#include "formats/import/import.hpp"
#include "formats/import/replay_writer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/trace/read_ahead.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "verify/reference.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

/// The built-in engine. It builds the level on the first call of `next`, so that a stop during level creation
/// is handled like a stop on any step.
class LazyEngineSource final : public DeltaSource {
public:
    LazyEngineSource(const Scenario& scenario, PlayOptions options)
        : scenario_(scenario), options_(std::move(options)) {}

    bool next(Delta& delta) override {
        if (!engine_) engine_.emplace(scenario_, options_);
        return engine_->next(delta);
    }

private:
    const Scenario& scenario_;
    PlayOptions options_;
    std::optional<EngineSource> engine_;
};

void record_failure(Verdict& verdict, ExitStatus status, std::string cause, std::string summary) {
    verdict.status = status;
    verdict.cause = std::move(cause);
    verdict.summary = std::move(summary);
}

/// A scenario that has been read, and its result.
struct ScenarioCheck {
    Scenario scenario;
    Verdict* verdict;
};

std::vector<Fact> collect_facts(std::span<const ScenarioCheck> checks) {
    std::vector<Fact> facts;
    for (const ScenarioCheck& check : checks) facts.append_range(check.scenario.expect);
    return facts;
}

/// Compares `actual` with the golden of the first of `checks`, whose other scenarios are its prefixes. Checks
/// the facts of all of them on the golden, which is complete even if `actual` stops early.
Comparison compare_with_golden(std::span<const ScenarioCheck> checks, GoldenSource& golden,
                               DeltaSource& actual, const VerifyOptions& options) {
    const Scenario& scenario = checks.front().scenario;
    const fs::path& golden_file = checks.front().verdict->golden_file;
    // The built-in engine has no extra fields, and a comparison of equal deltas is the fastest.
    const bool should_drop_extra_fields =
        !options.has_port() &&
        (golden.get_coverage().has_all_variables || !golden.get_provenance()[recorded_fields_key].empty());
    std::optional<ReadAheadSource> read_ahead;
    Replay recording(scenario.step_count >= ReadAheadSource::min_step_count
                         ? static_cast<DeltaSource&>(read_ahead.emplace(golden))
                         : golden);
    const std::vector<Fact> facts =
        options.should_check_facts() ? collect_facts(checks) : std::vector<Fact>();
    FactChecker checker(facts, recording);
    StandardFieldSource standard_recording(recording);
    Comparison comparison = should_drop_extra_fields
                                ? compare_traces(standard_recording, actual, options.compare)
                                : compare_traces(recording, actual, options.compare);
    validate_provenance(golden.get_provenance(), golden_file, scenario);
    if (scenario.has_draw_calls && !golden.get_coverage().has_draw_calls)
        throw InputError(golden_file, "",
                         R"(has no draw calls, but its scenario has "draw_calls"; record it again)");
    // An exact comparison with the built-in engine is itself that validation.
    if (options.has_port() || !options.compare.list_exclusions().empty())
        validate_unhashed_golden(golden.get_provenance(), golden_file, scenario, options.play);
    if (facts.empty()) return comparison;

    std::vector<FactResult> results = checker.finish_checks();
    resolve_missing_fields(results, golden.get_provenance());
    for (std::span<const FactResult> remaining = results; const ScenarioCheck& check : checks) {
        check.verdict->facts.assign_range(remaining.first(check.scenario.expect.size()));
        remaining = remaining.subspan(check.scenario.expect.size());
    }
    return comparison;
}

/// Returns the result of the exact `comparison` for its first `step_count` steps.
Comparison truncate_comparison(Comparison comparison, int step_count) {
    comparison.recorded_step_count = std::min(comparison.recorded_step_count, step_count);
    comparison.expected_step_count = comparison.recorded_step_count;
    if (comparison.matched_step_count >= step_count) {
        comparison.matched_step_count = step_count;
        comparison.divergence.reset();
        comparison.stop_message.reset();
        comparison.actual_step_count.reset();
        comparison.unmodelled_feature.clear();
    }
    return comparison;
}

void evaluate_comparison(const Scenario& scenario, const VerifyOptions& options, Comparison& comparison,
                         Verdict& verdict) {
    verdict.summary = format_headline(comparison);
    verdict.contradicts_golden = comparison.recorded_step_count != scenario.step_count;
    if (auto& divergence = comparison.divergence) {
        attach_rng_log(scenario, options.play, *divergence);
        verdict.buttons = get_step_buttons(scenario, divergence->step);
        verdict.details =
            explain_comparison(comparison, {"the golden", options.get_actual_name(), verdict.buttons,
                                            options.max_difference_count, scenario.file.string()});
        divergence->expected = divergence->actual = {};
        record_failure(verdict, ExitStatus::mismatch, divergence->differences.front().format_label(),
                       verdict.summary);
    } else if (verdict.contradicts_golden) {
        record_failure(
            verdict, ExitStatus::mismatch, "length",
            std::format("{} has {}, but the scenario has {}; record it again", verdict.golden_file.string(),
                        format_count(comparison.recorded_step_count, "step"),
                        format_count(scenario.step_count, "step")));
    } else if (comparison.stop_message) {
        record_failure(verdict, ExitStatus::unmodelled, "not modelled: " + comparison.unmodelled_feature,
                       verdict.summary);
    } else if (comparison.actual_step_count) {
        record_failure(verdict, ExitStatus::mismatch, "length", verdict.summary);
    } else if (comparison.coverage_error) {
        record_failure(verdict, ExitStatus::bad_input, "nothing shared", verdict.summary);
    } else if (!comparison.has_compared_values) {
        verdict.summary = "it has nothing that the options choose";
    }
}

void evaluate_external_run(const ExternalRun& run, const Comparison& comparison, Verdict& verdict) {
    if (const auto& fault = run.get_fault()) {
        verdict.fault = fault->message;
        const bool is_after_step_limit = verdict.status == ExitStatus::ok &&
                                         comparison.expected_step_count < comparison.recorded_step_count;
        if (comparison.divergence) {
            verdict.details += std::format("\n  Later, {}.\n", sanitize_line(fault->message));
        } else if (!is_after_step_limit) {
            record_failure(verdict, fault->status, fault->cause, fault->message);
        }
    }
    if (verdict.status != ExitStatus::ok) verdict.port_output = run.get_output_tail();
}

/// Stores the result of the engine or port, before the facts can replace the status.
void store_run_result(const Comparison& comparison, Verdict& verdict) {
    verdict.matches_golden = verdict.status == ExitStatus::ok;
    if (verdict.status == ExitStatus::unmodelled) {
        verdict.unmodelled_feature =
            comparison.stop_message ? comparison.unmodelled_feature : verdict.summary;
    } else if (verdict.status == ExitStatus::mismatch &&
               (comparison.divergence || !verdict.contradicts_golden)) {
        verdict.difference = verdict.summary;
    }
}

void evaluate_fact_results(const Scenario& scenario, Verdict& verdict) {
    // A story describes the port that it was written for, so a baseline can accept a false one.
    const bool is_story = get_file_format(scenario.file) != FileFormat::json;
    for (const FactResult* fact : verdict.list_false_facts()) {
        if (!is_story) verdict.contradicts_golden = true;
        if (verdict.status == ExitStatus::unmodelled)
            verdict.details += "  Also, " + sanitize_line(verdict.summary) + '\n';
        if (verdict.status == ExitStatus::ok || verdict.status == ExitStatus::unmodelled) {
            record_failure(verdict, ExitStatus::mismatch, "a fact", fact->format_summary());
        } else {
            verdict.details += "  " + sanitize_line(fact->format_summary()) + '\n';
        }
    }
}

/// Makes the verdict an error if a fact could not be checked. An earlier failure stays in the summary.
void report_unchecked_facts(const Scenario& scenario, Verdict& verdict) {
    const auto record_error = [&](std::string cause, const std::string& message) {
        record_failure(verdict, ExitStatus::bad_input, std::move(cause),
                       verdict.status == ExitStatus::ok ? message : verdict.summary + "; also, " + message);
    };
    const auto unanswered = std::ranges::find_if(
        verdict.facts, [](const FactResult& fact) { return !fact.missing_fields.empty(); });
    if (unanswered != verdict.facts.end()) {
        record_error(
            "a field that the golden lacks",
            std::format("fact {} cannot be checked: {}", quote_text(unanswered->text), unanswered->actual));
    } else if (!scenario.omitted_story_entries.empty()) {
        record_error("an invalid story",
                     "cannot check the story's " + scenario.omitted_story_entries.front());
    }
}

/// Plays the first of `checks`. The other scenarios must be its prefixes.
void check_scenarios(std::span<const ScenarioCheck> checks, const VerifyOptions& options) {
    const Scenario& longest = checks.front().scenario;
    std::optional<ExternalRun> external_run;
    if (options.engine) {
        external_run.emplace(*options.engine, longest, options.play, options.golden_directory);
    } else if (options.has_port()) {
        external_run.emplace(options.trace_directory, longest.file);
    }
    if (external_run) external_run->validate_scenario_hash(longest);
    GoldenSource golden(checks.front().verdict->golden_file, longest);
    PlayOptions play_options = options.play;
    play_options.traces_draw_calls =
        golden.get_coverage().has_draw_calls && options.compare.should_compare_draw_calls();
    const auto open_golden = [&] { return open_trace(checks.front().verdict->golden_file); };
    const auto open_actual = [&](const Scenario& scenario) -> std::unique_ptr<DeltaSource> {
        if (external_run) return external_run->open_trace(options.compare, options.first_frame, open_golden);
        return std::make_unique<LazyEngineSource>(scenario, play_options);
    };

    const Comparison full_comparison = compare_with_golden(checks, golden, *open_actual(longest), options);
    for (const ScenarioCheck& check : checks) {
        const Scenario& scenario = check.scenario;
        Verdict& verdict = *check.verdict;
        Comparison& comparison = verdict.comparison.emplace(
            &scenario == &longest ? full_comparison
                                  : truncate_comparison(full_comparison, scenario.step_count));
        evaluate_comparison(scenario, options, comparison, verdict);
        if (external_run) evaluate_external_run(*external_run, comparison, verdict);
        store_run_result(comparison, verdict);
        evaluate_fact_results(scenario, verdict);
        if (options.on_failure &&
            (verdict.status == ExitStatus::mismatch || verdict.status == ExitStatus::unmodelled))
            options.on_failure(verdict, scenario, [&] { return open_actual(scenario); });
        if (options.should_check_facts()) report_unchecked_facts(scenario, verdict);
    }
}

void refuse_scenario(Verdict& verdict, std::string reason) {
    verdict.summary = "refused: " + reason;
    verdict.refusal = std::move(reason);
}

/// Returns the scenario if it can be played and has a golden. Otherwise stores the reason in `verdict`.
std::optional<Scenario> load_scenario(const VerifyOptions& options, Verdict& verdict) {
    verdict.name = get_scenario_name(verdict.scenario_file);
    try {
        verdict.golden_file = get_golden_path(verdict.scenario_file, options.golden_directory);
        Scenario scenario = read_scenario(verdict.scenario_file);
        verdict.title = scenario.title;
        const bool needs_replay = options.engine && options.engine->needs_replay();
        if (const auto key = needs_replay ? find_inexpressible_key(scenario) : std::nullopt) {
            refuse_scenario(verdict, std::format("a replay cannot express the key {}", quote_text(*key)));
        } else if (!fs::exists(verdict.golden_file)) {
            const fs::path& directory = options.golden_directory;
            record_failure(verdict, ExitStatus::bad_input, "no golden",
                           std::format("its golden {} is missing; make it with: plumbline record {}{}",
                                       verdict.golden_file.string(), verdict.scenario_file.string(),
                                       directory.empty() ? "" : " --goldens " + directory.string()));
        } else {
            return scenario;
        }
    } catch (const UnsupportedReplayError& error) {
        refuse_scenario(verdict, "it uses " + error.get_feature());
    } catch (const InputError& error) {
        record_failure(verdict, ExitStatus::bad_input, "bad input", error.what());
    }
    return std::nullopt;
}

/// Fills the verdicts of `group`, whose files are one scenario, or are cut from one replay.
void verify_group(std::span<Verdict* const> group, const VerifyOptions& options) {
    const auto start_time = std::chrono::steady_clock::now();
    std::vector<ScenarioCheck> checks;
    for (Verdict* verdict : group) {
        if (auto scenario = load_scenario(options, *verdict))
            checks.push_back({std::move(*scenario), verdict});
    }
    // Of equally long scenarios, the replay is first, because the golden's length is compared with it.
    std::ranges::stable_sort(checks, std::greater(), [](const ScenarioCheck& check) {
        return std::pair(check.scenario.step_count, !check.scenario.source_replay);
    });
    try {
        if (!checks.empty()) check_scenarios(checks, options);
    } catch (const InputError& error) {
        for (const ScenarioCheck& check : checks)
            record_failure(*check.verdict, ExitStatus::bad_input, "bad input", error.what());
    }
    const std::chrono::duration<double> duration = std::chrono::steady_clock::now() - start_time;
    for (Verdict* verdict : group)
        verdict->duration_seconds = duration.count() / static_cast<double>(group.size());
}

/// Returns the replay that the clip spec `file` is cut from, or else `file`.
fs::path find_played_file(const fs::path& file) {
    try {
        return get_file_format(file) == FileFormat::clip ? find_clip_replay(file).value_or(file) : file;
    } catch (const InputError&) {
        return file;  // `load_scenario` reports the error.
    }
}

std::vector<std::vector<Verdict*>> group_by_run(std::span<Verdict> verdicts, const VerifyOptions& options) {
    // Which fields a port or a filtered comparison covers depends on the steps that are compared.
    const bool can_share_runs = !options.has_port() && options.compare.list_exclusions().empty();
    std::vector<std::vector<Verdict*>> groups;
    std::map<fs::path, std::size_t> index_by_file;
    for (Verdict& verdict : verdicts) {
        std::size_t index = groups.size();
        if (can_share_runs) {
            const fs::path file = fs::absolute(find_played_file(verdict.scenario_file)).lexically_normal();
            index = index_by_file.try_emplace(file, index).first->second;
        }
        if (index == groups.size()) groups.emplace_back();
        groups[index].push_back(&verdict);
    }
    return groups;
}

}  // namespace

bool VerifyOptions::should_check_facts() const {
    CompareOptions paired_by_id = compare;
    paired_by_id.pairing = Pairing::id;
    return paired_by_id.list_exclusions().empty();
}

std::vector<std::string> VerifyOptions::describe_exclusions(const ComparisonCoverage& coverage) const {
    std::vector<std::string> phrases = plumbline::list_exclusions(compare, coverage);
    if (!should_check_facts()) phrases.emplace_back("the expect facts");
    return phrases;
}

Verdict verify_scenario(const fs::path& file, const VerifyOptions& options) {
    Verdict verdict;
    verdict.scenario_file = file;
    verify_group(std::array{&verdict}, options);
    return verdict;
}

std::vector<Verdict> verify_scenarios(std::span<const fs::path> files, const VerifyOptions& options,
                                      int job_count) {
    std::vector<Verdict> verdicts(files.size());
    for (auto [verdict, file] : std::views::zip(verdicts, files)) verdict.scenario_file = file;
    const auto groups = group_by_run(verdicts, options);
    ProgressBar progress("Verifying", groups.size());
    parallel_for(
        groups.size(), job_count, [&](std::size_t index) { verify_group(groups[index], options); },
        &progress);
    return verdicts;
}

void validate_filters_for_scenarios(std::span<const Verdict> verdicts, std::span<const fs::path> scenarios,
                                    const VerifyOptions& verify_options) {
    const CompareOptions& options = verify_options.compare;
    MatchedPatterns matched;
    for (const Verdict& verdict : verdicts) {
        if (verdict.comparison)
            matched.insert(verdict.comparison->matched_patterns.begin(),
                           verdict.comparison->matched_patterns.end());
    }
    for (const fs::path& scenario : scenarios) {
        if (!find_unmatched_filter_error(options, matched)) break;
        try {
            TraceReader golden(get_golden_path(scenario, verify_options.golden_directory));
            MemorySource empty_source({});
            matched.merge(compare_traces(golden, empty_source, options).matched_patterns);
        } catch (const InputError&) {
            return;  // The pattern may match in this unreadable golden, whose verdict reports the error.
        }
    }
    require_filters_to_match(options, matched);
}

}  // namespace plumbline
