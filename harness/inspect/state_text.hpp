#pragma once

#include <string>

#include "compare/filter.hpp"
#include "formats/trace/state.hpp"

namespace plumbline {

/// Formats the world's fields, an ASCII map of the level, and one line per instance that passes `filter`. A
/// filter that passes everything lists only the active instances that are not terrain.
std::string format_state(const TraceState& state, SelectionFilter& filter);

}  // namespace plumbline
