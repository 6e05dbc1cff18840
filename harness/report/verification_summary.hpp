#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/findings.hpp"
#include "verify/verify.hpp"

namespace plumbline {

/// Indexed by `Trend::Direction`.
inline constexpr std::array<std::string_view, 4> trend_names{"same", "better", "worse", "new"};

/// The failed scenarios that share one cause.
struct FailureGroup {
    std::vector<const Verdict*> verdicts;   ///< Never empty.
    std::int64_t unmatched_step_count = 0;  ///< The sum of their unmatched steps.

    const std::string& get_cause() const { return verdicts.front()->cause; }
    /// Returns text such as "a, b, c, d and 3 more".
    std::string format_scenario_names() const;
};

/// The aggregate result of `plumbline verify`. The exit status and every report derive from it.
class VerificationSummary {
public:
    /// `not_run_count` is the number of baseline entries without a verdict, and is empty without a baseline.
    /// `run_error` is the message of an error of the whole run, or empty. `verdicts` and `options` must
    /// outlive this object.
    VerificationSummary(std::span<const Verdict> get_verdicts, const VerifyOptions& get_options,
                        std::optional<std::size_t> not_run_count = {}, std::string run_error = {});

    std::span<const Verdict> get_verdicts() const { return verdicts_; }
    const VerifyOptions& get_options() const { return options_; }
    bool has_baseline() const { return not_run_count_.has_value(); }

    ExitStatus get_status() const;
    /// `passed` if the status is 0, and otherwise `failed`.
    std::string_view get_outcome() const { return get_status() == ExitStatus::ok ? "passed" : "failed"; }
    /// An error that belongs to no single scenario, or an empty string. It makes the status 2.
    const std::string& get_run_error() const { return run_error_; }
    std::ptrdiff_t count_grade(Grade grade) const;
    std::vector<const Verdict*> find_by_trend(Trend::Direction direction) const;
    /// Covers expected and unexpected failures. The group with the most scenarios is first.
    const std::vector<FailureGroup>& get_failure_groups() const { return failure_groups_; }
    /// Separates false facts from the differences of the engine or port. A baseline does not affect the
    /// result.
    const std::vector<Finding>& get_findings() const { return findings_; }
    std::vector<Finding> list_verdict_findings(const Verdict& verdict) const {
        return list_findings({&verdict, 1}, options_.has_port());
    }
    /// Returns the headings of the findings of `verdict`, such as "False on the original; Not modelled".
    std::string format_finding_headings(const Verdict& verdict) const;
    /// Returns the verdicts to report in detail: the first regressions from the baseline, or else one verdict
    /// from each of the largest failure groups.
    std::vector<const Verdict*> select_verdicts_to_explain() const;

    const ComparisonCoverage& get_coverage() const { return coverage_; }
    std::vector<std::string> describe_exclusions() const { return options_.describe_exclusions(coverage_); }

    // The next three functions each return one sentence without a newline.

    /// States the number of matching scenarios, or else the error of the whole run.
    std::string format_totals() const;
    /// Empty without a baseline.
    std::string format_baseline_counts() const;
    /// States the cause of the largest failure group. Empty if no scenario fails.
    std::string format_main_cause() const;

    /// Formats the title, summary, details, port output and coverage of `verdict`, for display without other
    /// context.
    std::string format_verdict_details(const Verdict& verdict) const;

private:
    std::span<const Verdict> verdicts_;
    const VerifyOptions& options_;
    std::optional<std::size_t> not_run_count_;
    std::string run_error_;
    std::vector<FailureGroup> failure_groups_;
    std::vector<Finding> findings_;
    ComparisonCoverage coverage_;
};

/// Returns `ok`, `differs`, `error` or `unmodelled`.
std::string_view get_status_name(ExitStatus status);

/// Returns the summary of `verdict`, preceded by its baseline trend if that changed.
std::string format_verdict_summary(const Verdict& verdict);

}  // namespace plumbline
