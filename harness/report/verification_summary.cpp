#include "report/verification_summary.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <utility>

#include "compare/explain.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_explained_count = 3;
constexpr std::size_t max_group_name_count = 4;

std::vector<FailureGroup> group_failures(std::span<const Verdict> verdicts) {
    std::vector<FailureGroup> groups;
    std::map<std::string_view, std::size_t> index_by_cause;
    for (const Verdict& verdict : verdicts) {
        if (verdict.status == ExitStatus::ok) continue;
        const auto [entry, is_new] = index_by_cause.try_emplace(verdict.cause, groups.size());
        FailureGroup& group = is_new ? groups.emplace_back() : groups[entry->second];
        group.verdicts.push_back(&verdict);
        group.unmatched_step_count += verdict.get_expected_step_count() - verdict.get_matched_step_count();
    }
    std::ranges::stable_sort(groups, std::greater(), [](const FailureGroup& group) {
        return std::pair(group.verdicts.size(), group.unmatched_step_count);
    });
    return groups;
}

}  // namespace

std::string FailureGroup::format_scenario_names() const {
    std::vector<std::string> names;
    names.reserve(verdicts.size());
    for (const Verdict* verdict : verdicts) names.push_back(verdict->name);
    return format_list(names, max_group_name_count);
}

VerificationSummary::VerificationSummary(std::span<const Verdict> get_verdicts,
                                         const VerifyOptions& get_options,
                                         std::optional<std::size_t> not_run_count, std::string run_error)
    : verdicts_(get_verdicts),
      options_(get_options),
      not_run_count_(not_run_count),
      run_error_(std::move(run_error)),
      failure_groups_(group_failures(get_verdicts)),
      findings_(list_findings(get_verdicts, get_options.has_port())) {
    if (run_error_.empty() && count_grade(Grade::skipped) == std::ssize(verdicts_)) {
        run_error_ = findings_.empty()
                         ? "In all of these scenarios, nothing was compared; widen the filters."
                         : std::format("Nothing was compared: {} was refused, because {}.",
                                       findings_.back().verdict->name, findings_.back().description);
    }
    for (const Verdict& verdict : get_verdicts) {
        if (verdict.comparison) coverage_.merge(verdict.comparison->coverage);
    }
}

ExitStatus VerificationSummary::get_status() const {
    ExitStatus get_status = run_error_.empty() ? ExitStatus::ok : ExitStatus::bad_input;
    for (const Verdict& verdict : verdicts_)
        get_status = get_worse_status(get_status, verdict.get_exit_status());
    return get_status;
}

std::ptrdiff_t VerificationSummary::count_grade(Grade grade) const {
    return std::ranges::count(verdicts_, grade, &Verdict::get_grade);
}

std::vector<const Verdict*> VerificationSummary::find_by_trend(Trend::Direction direction) const {
    std::vector<const Verdict*> matching;
    for (const Verdict& verdict : verdicts_) {
        if (verdict.has_trend(direction)) matching.push_back(&verdict);
    }
    return matching;
}

std::vector<const Verdict*> VerificationSummary::select_verdicts_to_explain() const {
    std::vector<const Verdict*> selected = find_by_trend(Trend::Direction::worse);
    const bool is_all_expected = has_baseline() && selected.empty() && get_status() == ExitStatus::ok;
    if (selected.empty()) {
        for (const FailureGroup& group : failure_groups_) selected.push_back(group.verdicts.front());
    }
    std::erase_if(selected, [](const Verdict* verdict) {
        return verdict->details.empty() && verdict->port_output.empty();
    });
    selected.resize(std::min(selected.size(), is_all_expected ? 1 : max_explained_count));
    return selected;
}

std::string VerificationSummary::format_totals() const {
    if (!run_error_.empty()) return sanitize_line(run_error_);
    std::int64_t matched_step_count = 0;
    for (const Verdict& verdict : verdicts_) matched_step_count += verdict.get_matched_step_count();
    std::string text = std::format(
        "{} of {} match{} the original {} ({} matched)", format_integer(count_grade(Grade::passed)),
        format_count(std::ssize(verdicts_), "scenario"), verdicts_.size() == 1 ? "es" : "",
        describe_exclusions().empty() ? "bit for bit" : "in what was compared",
        format_count(matched_step_count, "step"));
    for (const auto& [grade, label] :
         {std::pair(Grade::worse, "got worse"), std::pair(Grade::failed, "failed"),
          std::pair(Grade::stopped, "stopped as not modelled"),
          std::pair(Grade::expected, "failed as expected"),
          std::pair(Grade::skipped, "had nothing to compare"),
          std::pair(Grade::error, "could not be checked")}) {
        if (const auto grade_count = count_grade(grade)) text += std::format("; {} {}", grade_count, label);
    }
    return text + '.';
}

std::string VerificationSummary::format_baseline_counts() const {
    if (!not_run_count_) return "";
    const std::size_t better_count = find_by_trend(Trend::Direction::better).size();
    const std::size_t added_count = find_by_trend(Trend::Direction::added).size();
    std::string text = std::format("Beside the baseline: {} better, {} worse, {} the same", better_count,
                                   find_by_trend(Trend::Direction::worse).size(),
                                   find_by_trend(Trend::Direction::same).size());
    if (added_count > 0) text += std::format(", {} new", added_count);
    if (*not_run_count_ > 0) text += std::format(", {} not run", *not_run_count_);
    return text + '.';
}

std::string VerificationSummary::format_main_cause() const {
    if (failure_groups_.empty()) return "";
    const FailureGroup& group = failure_groups_.front();
    return sanitize_line(std::format("What holds back the most is {} ({}, {}).",
                                     quote_text(group.get_cause()),
                                     format_count(std::ssize(group.verdicts), "scenario"),
                                     format_count(group.unmatched_step_count, "step")));
}

std::string VerificationSummary::format_finding_headings(const Verdict& verdict) const {
    const std::vector<Finding> findings = list_verdict_findings(verdict);
    std::vector<std::string_view> headings;
    for (const std::span<const Finding> group : split_findings_by_kind(findings))
        headings.push_back(get_finding_heading(group.front().kind));
    return join_text(headings, "; ");
}

std::string VerificationSummary::format_verdict_details(const Verdict& verdict) const {
    const ComparisonCoverage coverage =
        verdict.comparison ? verdict.comparison->coverage : ComparisonCoverage();
    const std::string headings = format_finding_headings(verdict);
    return std::format("{}{}\n{}{}{}{}", verdict.title.empty() ? "" : verdict.title + '\n',
                       format_verdict_summary(verdict), headings.empty() ? "" : headings + ".\n",
                       verdict.details, verdict.port_output,
                       format_coverage_lines(coverage, options_.describe_exclusions(coverage)));
}

std::string_view get_status_name(ExitStatus status) {
    constexpr std::array<std::string_view, 4> names{"ok", "differs", "error", "unmodelled"};
    return names.at(std::to_underlying(status));
}

std::string format_verdict_summary(const Verdict& verdict) {
    const bool has_trend_description = verdict.trend && !verdict.trend->description.empty();
    return sanitize_line(has_trend_description ? verdict.trend->description + "; " + verdict.summary
                                               : verdict.summary);
}

}  // namespace plumbline
