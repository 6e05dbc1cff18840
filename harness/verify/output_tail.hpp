#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// The last lines of a port's output, with control characters replaced.
class OutputTail {
public:
    explicit OutputTail(std::string_view output);

    /// Returns the last lines, each indented and prefixed with `|`.
    std::string format_quoted_lines() const;
    /// Returns the last line, where a port that stops deliberately prints its reason. Empty if there is no
    /// output.
    std::string get_last_line() const;
    /// Returns the last line with an error keyword, or else the last line. Runtimes print a stack trace and
    /// other text after the error.
    std::string find_error_line() const;

private:
    std::vector<std::string> lines_;
};

/// Replaces "step 57" with "step N" in `reason`, so that failures with one cause form one group.
std::string mask_step_numbers(std::string reason);

}  // namespace plumbline
