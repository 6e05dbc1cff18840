#pragma once

#include <cstddef>
#include <string>

#include "report/verification_summary.hpp"

namespace plumbline {

/// Formats the output of `diff --json`. docs/formats.md describes both documents.
std::string format_comparison_json(const Comparison& comparison, std::size_t max_difference_count);

/// Formats the output of `verify --json`.
std::string format_verification_json(const VerificationSummary& summary);

}  // namespace plumbline
