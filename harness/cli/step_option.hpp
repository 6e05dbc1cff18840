#pragma once

#include <string_view>

#include "inspect/step_range.hpp"

namespace plumbline {

inline constexpr std::string_view range_separator = "..";

/// Parses `57`, `50..70`, `50..` or `..70`, which is the step syntax of facts. Throws `InputError`.
StepRange parse_step_option(std::string_view text);

}  // namespace plumbline
