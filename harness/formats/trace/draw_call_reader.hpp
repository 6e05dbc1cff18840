#pragma once

#include <simdjson.h>

#include "formats/trace/traced_draw_call.hpp"

namespace plumbline {

/// The inverse of `format_draw_call_edits`. Throws `InputError` with no file location.
TracedDrawCalls read_draw_call_edits(simdjson::ondemand::array edits, const TracedDrawCalls& previous);

}  // namespace plumbline
