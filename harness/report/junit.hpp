#pragma once

#include <string>

#include "report/verification_summary.hpp"
#include "support/files.hpp"

namespace plumbline {

/// Formats a JUnit XML document with one test case per scenario. It uses only the attributes of junit-10.xsd,
/// because Jenkins' xUnit plugin skips a report with any other attribute.
std::string format_junit_report(const VerificationSummary& summary);

OutputSignature get_junit_output_kind();

}  // namespace plumbline
