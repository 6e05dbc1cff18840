#pragma once

#include <string>

#include "report/verification_summary.hpp"

namespace plumbline {

/// Formats the console report: one line per scenario, the details of the first failures, the failures by
/// cause, the changes from the baseline, and the totals.
std::string format_verification_text(const VerificationSummary& summary);

}  // namespace plumbline
