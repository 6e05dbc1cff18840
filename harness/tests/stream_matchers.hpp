#pragma once

#include <gmock/gmock.h>

#include <string>

#include "support/system/system.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {

/// Matches a process result with this exit status, whose streams match `stream_matcher`:
/// `ExitsWith(2, StderrContains("no such file"))`.
MATCHER_P2(ExitsWith, status, stream_matcher,
           "exits with status " + std::to_string(status) + " and " +
               ::testing::DescribeMatcher<ProcessResult>(stream_matcher)) {
    *result_listener << "status " << arg.status << "\nstdout: " << arg.out << "\nstderr: " << arg.err;
    return arg.status == status && ::testing::Value(arg, stream_matcher);
}

/// On Windows, a slash in `text` also matches the backslash of a path in `output`.
inline bool contains_message(const std::string& output, std::string_view text) {
    return output.contains(text) || (is_windows && replace_all(output, "\\", "/").contains(text));
}

MATCHER_P(StdoutContains, text, "") { return contains_message(arg.out, text); }
MATCHER_P(StderrContains, text, "") { return contains_message(arg.err, text); }

/// Matches a process result with this exit status, `text` on standard output, and an empty standard error.
MATCHER_P2(PrintsResult, status, text, "") {
    return ExplainMatchResult(ExitsWith(status, StdoutContains(text)), arg, result_listener) &&
           arg.err.empty();
}

}  // namespace plumbline::testing
