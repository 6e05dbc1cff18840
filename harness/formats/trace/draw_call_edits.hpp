#pragma once

#include <string>

#include "formats/trace/traced_draw_call.hpp"

namespace plumbline {

/// Returns the value of a step's "draw_calls": a JSON array in which `[FIRST, COUNT]` repeats calls of
/// `previous`, and any other element is one new call. `previous` is empty for the start.
std::string format_draw_call_edits(const TracedDrawCalls& previous, const TracedDrawCalls& current);

}  // namespace plumbline
