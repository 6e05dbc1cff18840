#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "compare/compare.hpp"
#include "plumbline/buttons.hpp"

namespace plumbline {

/// Labels, limits and context for an explanation, beyond the data in the traces.
struct ExplanationOptions {
    std::string expected_label = "expected";
    std::string actual_label = "actual";
    std::optional<Buttons> buttons{};  ///< The buttons held on the step that differs.
    std::size_t max_differences = 10;
    std::string scenario_file{};  ///< Used in suggested commands.
};

/// Returns a one-line result, such as "the start and 240 steps match" or the first difference.
std::string format_headline(const Comparison& comparison);

/// Returns indented lines about the first step that differs: its differences, the history of the first one,
/// hints, and an ASCII map of the area. Returns an empty string if no step differs.
std::string explain_comparison(const Comparison& comparison, const ExplanationOptions& options = {});

/// Returns the line "Left out: ...", or an empty string if `exclusions` is empty.
std::string format_exclusions_line(const std::vector<std::string>& exclusions);

/// Returns the line "Compared: ...", or an empty string if `exclusions` is empty.
std::string format_compared_line(const ComparisonCoverage& coverage,
                                 const std::vector<std::string>& exclusions);

/// Returns the "Compared" line followed by the "Left out" line.
std::string format_coverage_lines(const ComparisonCoverage& coverage,
                                  const std::vector<std::string>& exclusions);

}  // namespace plumbline
