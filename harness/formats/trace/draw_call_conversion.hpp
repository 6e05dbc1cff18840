#pragma once

#include "formats/trace/traced_draw_call.hpp"
#include "plumbline/draw_calls.hpp"

/// Conversions between the engine's draw calls and those of a trace.
namespace plumbline {

TracedDrawCall trace_draw_call(const DrawCall& call);
TracedDrawCalls trace_draw_calls(const DrawCalls& calls);

/// Returns `calls` for a `Renderer`. Each text is one digest, and no sprite has an object. Throws
/// `InputError` for a name that the catalogue lacks, or for a number that is out of its parameter's range.
DrawCalls restore_draw_calls(const TracedDrawCalls& calls);

}  // namespace plumbline
