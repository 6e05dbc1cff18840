#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "compare/options.hpp"

namespace plumbline {

/// Replaces each comma-separated list in `lists`, such as `x,y`, with its items.
void split_at_commas(std::vector<std::string>& lists);

/// The comparison options that diff, verify, view and fuzz share.
class CompareFlags {
public:
    /// Returns `command_options` followed by the comparison options.
    std::vector<Option> append_options(std::vector<Option> command_options);

    /// Throws `InputError` if an option's value is invalid.
    CompareOptions parse_options() const;
    std::size_t get_max_differences() const { return static_cast<std::size_t>(max_differences_); }

private:
    CompareOptions raw_options_;
    std::string pairing_;
    std::filesystem::path map_file_;
    int max_differences_ = 10;
};

}  // namespace plumbline
