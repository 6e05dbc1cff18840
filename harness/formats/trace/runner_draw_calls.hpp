#pragma once

#include <array>
#include <span>

#include "formats/trace/traced_draw_call.hpp"
#include "plumbline/text.hpp"

namespace plumbline {

/// A draw call with all of GameMaker's arguments, as the probe and a port report it.
///
/// | `type`       | `numbers`                                                    |
/// |--------------|--------------------------------------------------------------|
/// | `target`     | surface id, or -1 for the window                             |
/// | `view`       | x, y, width, height                                          |
/// | `blend`      | source factor, destination factor                            |
/// | `clear`      | color, alpha                                                 |
/// | `background` | x, y, tiled across, tiled down, x scale, y scale, color, alpha |
/// | `tile`       | left, top, width, height, x, y, x scale, y scale, color, alpha |
/// | `sprite`     | frame, x, y, x scale, y scale, angle, color, alpha           |
/// | `rectangle`  | left, top, right, bottom, color, alpha, outline              |
/// | `circle`     | x, y, radius, color, alpha, outline                          |
/// | `text`       | font id, x, y, color, alpha                                  |
/// | `surface`    | surface id, x, y, x scale, y scale, color, alpha             |
struct RunnerDrawCall {
    DrawCallType type{};
    Name name{};  ///< The sprite or the background.
    std::array<double, 10> numbers{};
    TextDigest text{};
};

/// Converts the calls of whole steps to those of a trace. Drops the view that resets the window after each
/// Draw stage, the scale of a surface that is drawn to the window, and each tile outside the view. Throws
/// `InputError`, with no file location, for a call that `DrawCall` cannot express.
TracedDrawCalls normalize_draw_calls(std::span<const RunnerDrawCall> calls);

}  // namespace plumbline
