#include "verify/verify.hpp"

#include <algorithm>
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "cli/compare_flags.hpp"
#include "cli/scenario_flags.hpp"
#include "formats/import/scenario_paths.hpp"
#include "report/console.hpp"
#include "report/github.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/text_report.hpp"
#include "support/text.hpp"
#include "verify/baseline_check.hpp"
#include "viewer/report_directory.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

Files select_shard(const Files& files, std::string_view shard) {
    const std::size_t slash = shard.find('/');
    const unsigned index = parse_number<unsigned>(shard.substr(0, slash)).value_or(0);
    const unsigned count = parse_number<unsigned>(shard.substr(slash + 1)).value_or(0);
    if (slash == std::string_view::npos || index < 1 || index > count) {
        throw InputError(
            std::format("--shard {} is not I/N with I from 1 to N, such as 2/4", quote_text(shard)));
    }
    if (index > files.size()) {
        throw InputError(
            std::format("--shard {} has no scenario, so nothing would be compared; use at most {}", shard,
                        format_count(std::ssize(files), "shard")));
    }
    Files selected;
    for (std::size_t file_index = index - 1; file_index < files.size(); file_index += count)
        selected.push_back(files[file_index]);
    return selected;
}

/// Returns the Markdown file that all commands of a GitHub Actions step append to, or an empty path.
fs::path get_step_summary_path() { return get_environment_variable("GITHUB_STEP_SUMMARY"); }

class VerifyCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "verify", "Check scenarios against their recordings of the original, and their facts",
            compare_flags_.append_options(scenario_flags_.prepend_options({
                {"--shard", &shard_, "Only the Ith of N shards, from 1/N to N/N", "I/N"},
                {"--goldens", &goldens_, "Read the goldens from this directory, not from golden/", "DIR"},
                {"--engine", &engine_,
                 "Play the scenarios on your program, such as 'myport {scenario} {trace}'; it can also read "
                 "{replay} and {export}",
                 "COMMAND"},
                {"--timeout", &timeout_, "Timeout of your program per scenario (default: 60)", "SECONDS"},
                {"--traces", &traces_, "Read your program's existing traces from DIR/NAME.json", "DIR"},
                make_first_frame_option(first_frame_),
                {"--baseline", &baseline_,
                 "Fail only scenarios that match fewer steps than their entry in this baseline", "FILE"},
                {"--update-baseline", &update_baseline_, "Write new and improved results to the baseline"},
                {"--allow-regressions", &allow_regressions_,
                 "Allow --update-baseline to lower entries or narrow the comparison"},
                {"--json", &json_, "Print the report as JSON"},
                {"--junit", &junit_, "Also write a JUnit XML report", "FILE"},
                {"--summary", &summary_,
                 "Also write a summary in Markdown (default: add to $GITHUB_STEP_SUMMARY)", "FILE"},
                {"--report", &report_, "Also write a page for each failure, and index.html", "DIR"},
                {"--report-expected", &report_expected_,
                 "Also write a page for each failure that the baseline expects"},
                {"--github", &github_, "Also print GitHub annotations (default: when on GitHub Actions)"},
            })),
            "Examples:\n"
            "  plumbline verify basics --engine './myport {scenario} {trace}' --object oPlayer1\n"
            "  plumbline verify replays --goldens goldens --engine './myport {replay} {trace}.jsonl'\n"
            "  plumbline verify --traces out --map names.json --pair position --baseline baseline.json"};
    }

    ExitStatus run() override {
        validate_output_paths();
        RunState state;
        if (!report_.empty()) state.report.emplace(report_);
        std::string run_error;
        try {
            check_scenarios(state);
        } catch (const InputError& error) {
            run_error = error.what();
        }
        const VerificationSummary summary(state.verdicts, state.options, state.not_run_count, run_error);
        write_reports(summary);
        if (state.report) print_note("Report: " + state.report->write_index(summary).string());
        if (!run_error.empty()) throw InputError(run_error);
        if (state.not_run_count) print_baseline_notes(summary, *state.not_run_count);
        return summary.get_status();
    }

private:
    /// The results so far. They are reported even if an error ends the run.
    struct RunState {
        VerifyOptions options;
        std::optional<ReportDirectory> report;
        std::vector<Verdict> verdicts;
        std::optional<std::size_t> not_run_count;  ///< Set once a baseline has been applied.
    };

    void check_scenarios(RunState& state) const {
        VerifyOptions& options = state.options = make_verify_options();
        const Files all_files = scenario_flags_.select_files();
        const Files files = shard_.empty() ? all_files : select_shard(all_files, shard_);
        if (!baseline_.empty() || !traces_.empty()) require_distinct_names(all_files);
        if (!traces_.empty()) require_any_trace(all_files);
        const std::optional<BaselineCheck> baseline = open_baseline(options, files, all_files);
        if (state.report) {
            state.report->assign_page_names(files);
            options.on_failure = [&, &pages = *state.report](const Verdict& verdict, const Scenario& scenario,
                                                             const SourceOpener& open) {
                if (report_expected_ || !baseline || !baseline->is_expected_failure(verdict))
                    pages.add_page(verdict, scenario, open, options);
            };
        }
        state.verdicts = verify_scenarios(files, options, scenario_flags_.get_job_count());
        validate_filters_for_scenarios(state.verdicts, all_files, options);
        if (baseline) state.not_run_count = baseline->apply_baseline(state.verdicts);
    }

    VerifyOptions make_verify_options() const {
        VerifyOptions options;
        options.play = scenario_flags_.get_play_options();
        options.compare = compare_flags_.parse_options();
        options.max_difference_count = compare_flags_.get_max_differences();
        options.first_frame = first_frame_;
        options.trace_directory = traces_;
        options.golden_directory = goldens_;
        if (engine_ && !traces_.empty()) throw InputError("give either --engine or --traces");
        if (engine_)
            options.engine.emplace(*engine_, timeout_.value_or(ExternalEngine::default_timeout_seconds));
        if (options.compare.name_map && !options.has_port())
            throw InputError("--map translates a port's traces; give --engine or --traces too");
        return options;
    }

    void require_any_trace(const Files& files) const {
        if (std::ranges::any_of(
                files, [&](const fs::path& file) { return find_port_trace(traces_, file).has_value(); }))
            return;
        throw InputError(traces_, "",
                         std::format("it has no trace of any of these scenarios, so nothing was compared; "
                                     "the first would be {}.json",
                                     sanitize_line((traces_ / get_output_stem(files.front())).string())));
    }

    std::optional<BaselineCheck> open_baseline(const VerifyOptions& options, const Files& files,
                                               const Files& all_files) const {
        if (report_expected_ && (report_.empty() || baseline_.empty()))
            throw InputError("--report-expected requires --report and --baseline");
        if (allow_regressions_ && !update_baseline_)
            throw InputError("--allow-regressions requires --update-baseline");
        if (baseline_.empty()) {
            if (update_baseline_)
                throw InputError("--update-baseline needs the file to write; give --baseline FILE too");
            return std::nullopt;
        }
        return BaselineCheck({.file = baseline_,
                              .should_update = update_baseline_,
                              .allow_regressions = allow_regressions_,
                              .is_sharded = !shard_.empty()},
                             options, files, all_files);
    }

    /// Opens each output, so that an invalid path is reported before any scenario is verified.
    void validate_output_paths() const {
        std::vector<fs::path> seen;
        if (update_baseline_ && !baseline_.empty())
            seen.push_back(fs::weakly_canonical(fs::absolute(baseline_)));
        for (const auto& [path, kind] :
             {std::pair(junit_, get_junit_output_kind()),
              std::pair(uses_step_summary() ? fs::path() : summary_, get_markdown_output_kind())}) {
            if (path.empty() || is_standard_output(path) || fs::is_other(path)) continue;
            if (std::ranges::contains(seen, fs::weakly_canonical(fs::absolute(path))))
                throw InputError(path, "", "two options would write it; give each option a different file");
            seen.push_back(fs::weakly_canonical(fs::absolute(path)));
            const OutputFile test_output(path, kind);
        }
    }

    void print_baseline_notes(const VerificationSummary& summary, std::size_t not_run_count) const {
        if (update_baseline_) {
            const auto entry_count = static_cast<std::int64_t>(summary.get_verdicts().size() + not_run_count);
            print_note(
                std::format("Wrote {}: {}.", baseline_.string(), format_count(entry_count, "scenario")));
            if (summary.count_grade(plumbline::Grade::worse) > 0)
                print_note(
                    "The entries of the scenarios that got worse were kept; --allow-regressions lowers "
                    "them.");
        } else if (!summary.find_by_trend(Trend::Direction::added).empty() ||
                   !summary.find_by_trend(Trend::Direction::better).empty()) {
            print_note("To keep what is new or better, run again with --update-baseline.");
        }
    }

    bool uses_step_summary() const {
        return !get_step_summary_path().empty() && (summary_.empty() || summary_ == get_step_summary_path());
    }

    void write_reports(const VerificationSummary& summary) const {
        std::print("{}", json_ ? format_verification_json(summary) : format_verification_text(summary));
        if (github_ || get_environment_variable("GITHUB_ACTIONS") == "true")
            std::print(get_note_stream(), "{}", format_github_annotations(summary));
        if (!junit_.empty()) write_file(junit_, format_junit_report(summary), get_junit_output_kind());
        if (uses_step_summary()) {
            append_to_file(get_step_summary_path(), format_markdown_summary(summary));
        } else if (!summary_.empty()) {
            write_file(summary_, format_markdown_summary(summary), get_markdown_output_kind());
        }
    }

    std::FILE* get_note_stream() const { return json_ ? stderr : stdout; }
    void print_note(std::string_view line) const {
        std::print(get_note_stream(), "{}\n", sanitize_line(line));
    }

    ScenarioFlags scenario_flags_;
    CompareFlags compare_flags_;
    std::string shard_;
    std::optional<std::string> engine_;
    std::optional<double> timeout_;
    int first_frame_ = automatic_first_frame;
    bool json_ = false, github_ = false, update_baseline_ = false, allow_regressions_ = false;
    bool report_expected_ = false;
    fs::path goldens_, traces_, baseline_, junit_, summary_, report_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace plumbline
