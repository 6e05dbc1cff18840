#pragma once

#include <string>

#include "report/verification_summary.hpp"
#include "support/files.hpp"

namespace plumbline {

/// Formats a GitHub Actions `::error` line for each unexpected failure, up to GitHub's limit of ten per
/// workflow step.
std::string format_github_annotations(const VerificationSummary& summary);

/// Formats Markdown for `GITHUB_STEP_SUMMARY` or a comment. Tables are truncated to stay within GitHub's
/// limit of 1 MiB.
std::string format_markdown_summary(const VerificationSummary& summary);

OutputSignature get_markdown_output_kind();

}  // namespace plumbline
