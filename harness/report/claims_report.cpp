#include "report/claims_report.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <set>
#include <utility>

#include "report/console.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using ReportLines = std::vector<std::string>;

constexpr std::array role_labels{"", " (control)", " (finding)"};

/// The recordings and the engine sample different levels, so the line gives both frequencies.
void append_odds_line(ReportLines& lines, const Evidence& evidence, const Statistic& statistic) {
    const auto format_frequency = [](const CheckResult& side) {
        return side.facts.empty() ? side.error_message : side.facts[0].actual;
    };
    lines.push_back(std::format("{}, quoted as {}. Recorded: {}. Engine: {}.", statistic.name,
                                format_odds(statistic.quoted_odds), format_frequency(evidence.recording),
                                format_frequency(evidence.engine)));
}

void append_evidence_lines(ReportLines& lines, const Evidence& evidence, bool list_all_facts) {
    if (const auto& odds = evidence.check->odds) return append_odds_line(lines, evidence, *odds->statistic);
    const std::string run_label =
        evidence.check->name + role_labels.at(std::to_underlying(evidence.check->role));
    for (const FactResult& fact : evidence.recording.facts) {
        if (!fact.holds) {
            lines.push_back(std::format("{}: \"{}\" fails: {}", run_label, fact.text, fact.actual));
        } else if (list_all_facts) {
            lines.push_back(std::format("{}: \"{}\" holds", run_label, fact.text));
        }
    }
    // An engine result without an error matches the recording exactly, so its fact results are identical.
    const std::string& problem = evidence.recording.error_message.empty() ? evidence.engine.error_message
                                                                          : evidence.recording.error_message;
    if (!problem.empty()) lines.push_back(std::format("{}: {}", run_label, problem));
}

/// Returns the lines that follow the claim's statement and its two outcomes.
ReportLines collect_remarks(const ClaimResult& result, bool list_all_facts) {
    const Claim& claim = *result.claim;
    ReportLines lines;
    if (!claim.unchecked_reason.empty()) lines.push_back("No run can check it: " + claim.unchecked_reason);
    if (!claim.finding.empty()) lines.push_back("In the original: " + claim.finding);
    if (!claim.note.empty()) lines.push_back("Note: " + claim.note);
    for (const Evidence& evidence : result.evidence) append_evidence_lines(lines, evidence, list_all_facts);
    if (result.recording == Outcome::contradicted && claim.finding.empty())
        lines.emplace_back(R"(Correct the facts or, if the page is wrong, give the claim a "finding".)");
    if (result.recording == Outcome::holds && !claim.finding.empty())
        lines.emplace_back(
            R"(No fact fails, so the "finding" is not shown; correct the facts, or remove it.)");
    return lines;
}

std::string format_outcome_counts(std::span<const ClaimResult> results, Outcome ClaimResult::* side) {
    std::map<Outcome, int> counts;
    for (const ClaimResult& result : results) {
        if (result.*side != Outcome::unchecked) ++counts[result.*side];
    }
    ReportLines parts;
    for (const auto& [outcome, count] : counts)
        parts.push_back(
            std::format("{} {}", count, outcome == Outcome::holds ? "true" : get_outcome_name(outcome)));
    return parts.empty() ? "none" : join_text(parts, ", ");
}

std::string format_claim_totals(std::span<const ClaimResult> results) {
    const auto failed_count = std::ranges::count_if(
        results, [](const ClaimResult& result) { return result.get_status() != ExitStatus::ok; });
    return std::format("{}, {} unchecked. On the recordings: {}. On the engine: {}.{}",
                       format_count(std::ssize(results), "claim"),
                       std::ranges::count(results, Outcome::unchecked, &ClaimResult::recording),
                       format_outcome_counts(results, &ClaimResult::recording),
                       format_outcome_counts(results, &ClaimResult::engine),
                       failed_count > 0         ? std::format(" {} failed.", failed_count)
                       : has_no_checks(results) ? " Nothing was checked."
                                                : "");
}

std::string format_claim_row(const ClaimResult& result, bool list_all_facts) {
    const auto format_outcome = [](Outcome outcome) {
        return std::format("{0}{1}{0}", outcome > Outcome::holds ? "**" : "", get_outcome_name(outcome));
    };
    std::string claim_cell = escape_markdown(result.claim->statement);
    for (const std::string& line : collect_remarks(result, list_all_facts))
        claim_cell += "<br>" + escape_markdown(line);
    std::set<std::string> scenarios;
    for (const Check& check : result.claim->checks) scenarios.insert(escape_markdown(check.name));
    return std::format("| {} | {} | {} | {} | {} |\n", escape_markdown(result.claim->section), claim_cell,
                       format_outcome(result.recording), format_outcome(result.engine),
                       join_text(scenarios, "<br>"));
}

}  // namespace

std::string format_claims_text(std::span<const ClaimResult> results, bool list_all_facts) {
    const auto format_columns = [](std::string_view recording, std::string_view engine) {
        return std::format("  {:<14}{:<14}", recording, engine);
    };
    std::string text = format_columns("RECORDING", "ENGINE") + "CLAIM\n";
    std::string last_heading;
    for (const ClaimResult& result : results) {
        const Claim& claim = *result.claim;
        if (std::string heading = sanitize_line(claim.page + ": " + claim.section); heading != last_heading) {
            text += '\n' + heading + '\n';
            last_heading = std::move(heading);
        }
        text += apply_status_colour(result.get_status(), format_columns(get_outcome_name(result.recording),
                                                                        get_outcome_name(result.engine)));
        text += sanitize_line(std::format("{} [{}]", claim.statement, claim.id)) + '\n';
        for (const std::string& line : collect_remarks(result, list_all_facts))
            text += std::format("{}  {}\n", format_columns("", ""), sanitize_line(line));
    }
    return text + '\n' + apply_status_colour(compute_overall_status(results), format_claim_totals(results)) +
           '\n';
}

std::string format_claims_markdown(std::span<const ClaimResult> results, bool list_all_facts) {
    std::string text = "# Claims\n\n" + format_claim_totals(results) + '\n';
    std::string_view page;
    for (const ClaimResult& result : results) {
        if (result.claim->page != page) {
            page = result.claim->page;
            text += std::format(
                "\n## {}\n\n| Section | Claim | Recording | Engine | Scenarios |\n|---|---|---|---|---|\n",
                escape_markdown(page));
        }
        text += format_claim_row(result, list_all_facts);
    }
    return text;
}

}  // namespace plumbline
