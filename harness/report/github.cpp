#include "report/github.hpp"

#include <algorithm>
#include <format>

#include "compare/explain.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_annotation_count = 10;
constexpr std::size_t max_table_row_count = 30;
constexpr std::size_t max_cell_length = 400;
constexpr std::size_t max_explanation_length = 50'000;
constexpr std::string_view markdown_prefix = "<!-- plumbline verify -->\n";

std::string escape_annotation(std::string_view text, std::string_view reserved) {
    std::string escaped;
    for (const char character : sanitize_text(text))
        escaped +=
            reserved.contains(character) ? std::format("%{:02X}", int{character}) : std::string(1, character);
    return escaped;
}

std::string format_cell(std::string_view text) { return escape_markdown(text.substr(0, max_cell_length)); }

std::string format_paragraph(std::string_view text) {
    return text.empty() ? "" : escape_markdown(text) + "\n\n";
}

/// Returns an empty string if `items` is empty.
template <typename Items, typename FormatRow>
std::string format_markdown_table(std::string_view heading, std::string_view header_rows, const Items& items,
                                  FormatRow format_row) {
    if (items.empty()) return "";
    std::string text = std::format("### {}\n\n{}\n", heading, header_rows);
    for (const auto& item : std::span(items).first(std::min(items.size(), max_table_row_count)))
        text += format_row(item) + '\n';
    if (items.size() > max_table_row_count)
        text += std::format("\nAnd {} more.\n", items.size() - max_table_row_count);
    return text + '\n';
}

std::string format_scenario_table(std::string_view heading, const std::vector<const Verdict*>& verdicts) {
    return format_markdown_table(
        heading, "| Scenario | Steps matched | |\n|---|--:|---|", verdicts, [](const Verdict* verdict) {
            return std::format("| {} | {} of {} | {} |", format_cell(verdict->name),
                               verdict->get_matched_step_count(), verdict->get_expected_step_count(),
                               format_cell(format_verdict_summary(*verdict)));
        });
}

std::vector<const Verdict*> find_unexpected_failures(const VerificationSummary& summary) {
    std::vector<const Verdict*> failures;
    for (const Verdict& verdict : summary.get_verdicts()) {
        if (verdict.get_exit_status() != ExitStatus::ok) failures.push_back(&verdict);
    }
    return failures;
}

}  // namespace

std::string format_github_annotations(const VerificationSummary& summary) {
    const std::vector<const Verdict*> failures = find_unexpected_failures(summary);
    std::string text;
    if (!summary.get_run_error().empty())
        text =
            std::format("::error title=Plumbline::{}\n", escape_annotation(summary.get_run_error(), "%\n"));
    const std::size_t max_count = max_annotation_count - (text.empty() ? 0 : 1);
    const std::size_t shown_count = failures.size() > max_count ? max_count - 1 : failures.size();
    for (const Verdict* verdict : std::span(failures).first(shown_count)) {
        text += std::format("::error file={},title={}::{}\n",
                            escape_annotation(verdict->scenario_file.generic_string(), "%\n:,"),
                            escape_annotation(verdict->name, "%\n:,"),
                            escape_annotation(summary.format_verdict_details(*verdict), "%\n"));
    }
    if (shown_count < failures.size()) {
        text += std::format("::error title=Plumbline::{} more scenarios failed; the log lists them all.\n",
                            failures.size() - shown_count);
    }
    return text;
}

std::string format_markdown_summary(const VerificationSummary& summary) {
    std::string text = std::format("{}## Plumbline: {}\n\n", markdown_prefix, summary.get_outcome());
    text += format_paragraph(summary.format_totals()) + format_paragraph(summary.format_baseline_counts()) +
            format_paragraph(summary.format_main_cause()) +
            format_paragraph(format_finding_counts(summary.get_findings()));
    text += format_scenario_table("Failures", find_unexpected_failures(summary));
    for (const std::span<const Finding> group : split_findings_by_kind(summary.get_findings())) {
        text +=
            format_markdown_table(get_finding_heading(group.front().kind), "| Scenario | |\n|---|---|", group,
                                  [](const Finding& finding) {
                                      return std::format("| {} | {} |", format_cell(finding.verdict->name),
                                                         format_cell(finding.description));
                                  });
    }
    text += format_scenario_table("Better", summary.find_by_trend(Trend::Direction::better));
    text += format_markdown_table(
        "Failures by cause", "| Cause | Scenarios | Steps held back | |\n|---|--:|--:|---|",
        summary.get_failure_groups(), [](const FailureGroup& group) {
            return std::format("| {} | {} | {} | {} |", format_cell(group.get_cause()), group.verdicts.size(),
                               group.unmatched_step_count, format_cell(group.format_scenario_names()));
        });
    for (const Verdict* verdict : summary.select_verdicts_to_explain()) {
        text += std::format(
            "<details><summary>{}</summary>\n\n<pre>{}</pre>\n\n</details>\n\n",
            escape_markup(sanitize_line(verdict->name)),
            escape_markup(summary.format_verdict_details(*verdict).substr(0, max_explanation_length)));
    }
    if (summary.get_verdicts().empty()) return text;
    const std::vector<std::string> exclusions = summary.describe_exclusions();
    for (std::string line :
         {format_compared_line(summary.get_coverage(), exclusions), format_exclusions_line(exclusions)}) {
        std::erase(line, '\n');
        text += format_paragraph(line);
    }
    return text;
}

OutputSignature get_markdown_output_kind() {
    return {"a summary of Plumbline's", std::string(markdown_prefix)};
}

}  // namespace plumbline
