#include "report/text_report.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "compare/explain.hpp"
#include "report/console.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_name_column_width = 48;
constexpr std::size_t max_listed_cause_count = 20;

struct GradeLabel {
    std::string_view text;
    ExitStatus colour;
};
/// Indexed by `Grade`.
constexpr std::array<GradeLabel, 7> grade_labels{{{"ok   ", ExitStatus::ok},
                                                  {"skip ", ExitStatus::unmodelled},
                                                  {"known", ExitStatus::unmodelled},
                                                  {"WORSE", ExitStatus::mismatch},
                                                  {"FAIL ", ExitStatus::mismatch},
                                                  {"STOP ", ExitStatus::unmodelled},
                                                  {"ERROR", ExitStatus::bad_input}}};

std::string format_result_column(const Verdict& verdict) {
    if (!verdict.comparison || verdict.get_grade() == Grade::skipped) return verdict.summary;
    std::string result =
        std::format("{:>4}/{} steps", verdict.get_matched_step_count(), verdict.get_expected_step_count());
    if (verdict.status != ExitStatus::ok) return result + "  " + verdict.summary;
    if (verdict.comparison->has_compared_draw_calls) result += ", draw calls";
    if (!verdict.facts.empty()) result += ", " + format_count(std::ssize(verdict.facts), "fact");
    return verdict.fault.empty() ? result : std::format("{} (later, {})", result, verdict.fault);
}

std::string format_verdict_lines(std::span<const Verdict> verdicts) {
    std::size_t name_width = 0;
    for (const Verdict& verdict : verdicts)
        name_width = std::max(name_width, std::min(verdict.name.size(), max_name_column_width));
    std::string text;
    for (const Verdict& verdict : verdicts) {
        const GradeLabel& label = grade_labels.at(std::to_underlying(verdict.get_grade()));
        text += std::format("{} {:<{}}  {}\n", apply_status_colour(label.colour, label.text),
                            sanitize_line(verdict.name), name_width,
                            sanitize_line(format_result_column(verdict)));
    }
    return text;
}

std::string format_explanations(const VerificationSummary& summary) {
    std::string text;
    for (const Verdict* verdict : summary.select_verdicts_to_explain()) {
        text += std::format(
            "\n{}: {}\n\n{}{}",
            apply_status_colour(verdict->status, sanitize_line(verdict->scenario_file.string())),
            sanitize_line(verdict->summary), sanitize_text(verdict->details), verdict->port_output);
    }
    return text;
}

bool has_several_failures(const VerificationSummary& summary) {
    const std::vector<FailureGroup>& groups = summary.get_failure_groups();
    return groups.size() > 1 || (!groups.empty() && groups.front().verdicts.size() > 1);
}

std::string format_failure_groups(std::span<const FailureGroup> groups) {
    std::string text = "\nFailures by cause (verify one alone to see it in full):\n";
    for (const FailureGroup& group : groups.first(std::min(groups.size(), max_listed_cause_count)))
        text += sanitize_line(std::format("  {:>4}  {}: {}", group.verdicts.size(), group.get_cause(),
                                          group.format_scenario_names())) +
                '\n';
    if (groups.size() > max_listed_cause_count)
        text += std::format("  ... and {} more\n", groups.size() - max_listed_cause_count);
    return text;
}

/// Lists the findings that no row or failure group shows in full.
std::string format_findings(std::span<const Finding> findings) {
    std::string text;
    for (const std::span<const Finding> group : split_findings_by_kind(findings)) {
        const FindingKind kind = group.front().kind;
        if (kind == FindingKind::port_differs || kind == FindingKind::engine_differs) continue;
        text += std::format("\n{}:\n", get_finding_heading(kind));
        for (const Finding& finding : group)
            text += std::format("  {}: {}\n", sanitize_line(finding.verdict->name), finding.description);
    }
    return text;
}

std::string format_trends(const VerificationSummary& summary, Trend::Direction direction,
                          std::string_view heading) {
    std::string text;
    for (const Verdict* verdict : summary.find_by_trend(direction))
        text += sanitize_line(
                    std::format("  {}: {}", verdict->name, verdict->trend.value_or(Trend()).description)) +
                '\n';
    return text.empty() ? "" : std::format("\n{}:\n{}", heading, text);
}

}  // namespace

std::string format_verification_text(const VerificationSummary& summary) {
    if (summary.get_verdicts().empty()) return "";
    const bool should_group_failures = has_several_failures(summary);
    std::string text = format_verdict_lines(summary.get_verdicts()) + format_explanations(summary);
    if (should_group_failures) text += format_failure_groups(summary.get_failure_groups());
    if (summary.get_verdicts().size() > 1) text += format_findings(summary.get_findings());
    text += format_trends(summary, Trend::Direction::better, "Better") +
            format_trends(summary, Trend::Direction::worse, "Worse");
    text += '\n' + format_coverage_lines(summary.get_coverage(), summary.describe_exclusions());
    for (const std::string& sentence :
         {should_group_failures || summary.has_baseline() ? summary.format_main_cause() : "",
          format_finding_counts(summary.get_findings()), summary.format_baseline_counts()}) {
        if (!sentence.empty()) text += sentence + '\n';
    }
    return text + apply_status_colour(summary.get_status(), summary.format_totals()) + '\n';
}

}  // namespace plumbline
