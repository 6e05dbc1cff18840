#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "verify/verdict.hpp"

namespace plumbline {

/// Which party a result concerns. One scenario can have several findings.
enum class FindingKind : std::uint8_t { false_fact, port_differs, engine_differs, unmodelled, refused };

struct Finding {
    FindingKind kind;
    const Verdict* verdict;
    std::string description;  ///< One line.
};

/// Returns the findings of `verdicts`, sorted by kind. Each false fact is one finding.
std::vector<Finding> list_findings(std::span<const Verdict> verdicts, bool has_port);

/// Returns the identifier of `kind` in JSON and JUnit reports, such as `false_on_original`.
std::string_view get_finding_key(FindingKind kind);
/// Returns the label of `kind` in prose, such as "False on the original".
std::string_view get_finding_heading(FindingKind kind);

/// Splits the sorted `findings` into one span for each kind that occurs.
std::vector<std::span<const Finding>> split_findings_by_kind(std::span<const Finding> findings);

/// Returns a sentence for each kind with its number of scenarios, or an empty string if there is no finding.
std::string format_finding_counts(std::span<const Finding> findings);

}  // namespace plumbline
