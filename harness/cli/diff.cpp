
#include <print>

#include "cli/commands.hpp"
#include "cli/compare_flags.hpp"
#include "compare/explain.hpp"
#include "compare/name_map.hpp"
#include "compare/rng_calls.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/trace/read_ahead.hpp"
#include "formats/trace/trace_file.hpp"
#include "report/console.hpp"
#include "report/json_report.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

class DiffCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "diff", "Compare two traces",
            compare_flags_.append_options(
                {{.names = "A", .target = &expected_path_, .help = "The expected trace", .required = true},
                 {.names = "B", .target = &actual_path_, .help = "The actual trace", .required = true},
                 {"--scenario", &scenario_path_,
                  "The traces' scenario, used to show the held buttons and the RNG calls", "FILE"},
                 make_game_option(play_options_.game_path),
                 make_first_frame_option(first_frame_),
                 {"--json", &json_, "Print the report as JSON"}}),
            "Example: plumbline diff golden/water/swim.json mine.json --object oPlayer1 --field x,y"};
    }

    ExitStatus run() override {
        expected_path_ = resolve_bundled_file(expected_path_);
        actual_path_ = resolve_bundled_file(actual_path_);
        const CompareOptions options = compare_flags_.parse_options();
        const Scenario scenario =
            scenario_path_.empty() ? Scenario() : read_scenario(find_scenario(scenario_path_));
        Comparison comparison = compare_files(options);
        require_filters_to_match(options, comparison.matched_patterns);
        if (comparison.coverage_error) throw InputError(*comparison.coverage_error);
        if (!comparison.has_compared_values) {
            throw InputError(
                "nothing was compared: the traces are empty, or the filters exclude all of their fields");
        }
        if (comparison.divergence && !scenario_path_.empty())
            attach_rng_log(scenario, play_options_, *comparison.divergence);

        const ExitStatus status = comparison.is_match() ? ExitStatus::ok : ExitStatus::mismatch;
        if (json_) {
            std::print("{}", format_comparison_json(comparison, compare_flags_.get_max_differences()));
            return status;
        }
        std::print("{} {}\n", apply_status_colour(status, status == ExitStatus::ok ? "Same:" : "Different:"),
                   sanitize_line(format_headline(comparison)));
        if (comparison.divergence) {
            const ExplanationOptions sides{expected_path_.string(), actual_path_.string(),
                                           get_step_buttons(scenario, comparison.divergence->step),
                                           compare_flags_.get_max_differences(), scenario.file.string()};
            std::print("\n{}\n{} of {} matched.\n", explain_comparison(comparison, sides),
                       comparison.matched_step_count, format_count(comparison.expected_step_count, "step"));
        }
        std::print("{}", format_coverage_lines(comparison.coverage, comparison.exclusions));
        return status;
    }

private:
    Comparison compare_files(const CompareOptions& options) const {
        const auto expected_file = open_trace(expected_path_, first_frame_, FieldTypes::standard, [&] {
            return open_trace(actual_path_, first_frame_, get_required_field_types(options));
        });
        ReadAheadSource expected(*expected_file);
        const auto actual_file =
            apply_name_map(open_trace(actual_path_, first_frame_, get_required_field_types(options),
                                      [&] { return open_trace(expected_path_, first_frame_); }),
                           options);
        ReadAheadSource actual(*actual_file);
        return compare_traces(expected, actual, options);
    }

    std::filesystem::path expected_path_, actual_path_, scenario_path_;
    PlayOptions play_options_;
    CompareFlags compare_flags_;
    int first_frame_ = automatic_first_frame;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_diff_command() { return std::make_unique<DiffCommand>(); }

}  // namespace plumbline
