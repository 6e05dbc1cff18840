#include "report/findings.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>
#include <set>
#include <utility>

#include "support/text.hpp"

namespace plumbline {
namespace {

struct FindingNames {
    std::string_view key, heading;
};
/// Indexed by `FindingKind`.
constexpr std::array<FindingNames, 5> finding_names{
    {{"false_on_original", "False on the original"},
     {"port_differs", "Your engine differs from the original"},
     {"engine_differs", "Plumbline's engine differs from the original"},
     {"unmodelled", "Not modelled"},
     {"refused", "Refused"}}};

}  // namespace

std::vector<Finding> list_findings(std::span<const Verdict> verdicts, bool has_port) {
    std::vector<Finding> findings;
    for (const Verdict& verdict : verdicts) {
        const auto add_finding = [&](FindingKind kind, std::string_view description) {
            if (!description.empty()) findings.push_back({kind, &verdict, sanitize_line(description)});
        };
        for (const FactResult* fact : verdict.list_false_facts())
            add_finding(FindingKind::false_fact, fact->format_summary());
        add_finding(has_port ? FindingKind::port_differs : FindingKind::engine_differs, verdict.difference);
        add_finding(FindingKind::unmodelled, verdict.unmodelled_feature);
        add_finding(FindingKind::refused, verdict.refusal);
    }
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

std::string_view get_finding_key(FindingKind kind) { return finding_names.at(std::to_underlying(kind)).key; }

std::string_view get_finding_heading(FindingKind kind) {
    return finding_names.at(std::to_underlying(kind)).heading;
}

std::vector<std::span<const Finding>> split_findings_by_kind(std::span<const Finding> findings) {
    const auto have_same_kind = [](const Finding& a, const Finding& b) { return a.kind == b.kind; };
    std::vector<std::span<const Finding>> groups;
    for (const auto group : findings | std::views::chunk_by(have_same_kind)) groups.emplace_back(group);
    return groups;
}

std::string format_finding_counts(std::span<const Finding> findings) {
    std::vector<std::string> sentences;
    for (const std::span<const Finding> group : split_findings_by_kind(findings)) {
        std::set<const Verdict*> verdicts;
        for (const Finding& finding : group) verdicts.insert(finding.verdict);
        sentences.push_back(std::format("{}: {}.", get_finding_heading(group.front().kind),
                                        format_count(std::ssize(verdicts), "scenario")));
    }
    return join_text(sentences, " ");
}

}  // namespace plumbline
