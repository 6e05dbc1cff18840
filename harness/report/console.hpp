#pragma once

#include <string>
#include <string_view>

#include "support/error.hpp"

namespace plumbline {

/// Returns the value of the environment variable `name`, or an empty string if it is not set.
std::string_view get_environment_variable(const char* name);

/// Returns `text` in the colour of `status` if standard output is a terminal and NO_COLOR is not set.
/// Otherwise returns `text` unchanged.
std::string apply_status_colour(ExitStatus status, std::string_view text);

}  // namespace plumbline
