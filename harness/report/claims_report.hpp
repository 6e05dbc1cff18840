#pragma once

#include <span>
#include <string>

#include "claims/evaluation.hpp"

namespace plumbline {

/// Formats the console report: one line per claim, its findings and errors, and the totals. `list_all_facts`
/// also lists the facts that hold.
std::string format_claims_text(std::span<const ClaimResult> results, bool list_all_facts);

/// Formats the same content as one Markdown table per wiki page.
std::string format_claims_markdown(std::span<const ClaimResult> results, bool list_all_facts);

/// Formats all results as JSON, including each fact's result on the recording and on the engine.
std::string format_claims_json(std::span<const ClaimResult> results);

}  // namespace plumbline
