#pragma once

namespace plumbline::probe {

/// Replaces slow runner routines with equivalent code: value copies, variable lookup, rejection of distant
/// instances, and rendering. All GML, all arithmetic and every collision test that can succeed still run in
/// the runner's own code.
void install_fast_paths();

}  // namespace plumbline::probe
