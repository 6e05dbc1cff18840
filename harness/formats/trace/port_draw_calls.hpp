#pragma once

#include <optional>
#include <string_view>

#include "formats/trace/runner_draw_calls.hpp"

namespace plumbline {

/// Parses one element of a `.jsonl` frame's "draw_calls", such as "view 0 0 320 240 0 0 960 720". Returns
/// `nullopt` for a call that changes no pixel of a surface. Throws `InputError` with no file location.
std::optional<RunnerDrawCall> parse_port_draw_call(std::string_view text);

}  // namespace plumbline
