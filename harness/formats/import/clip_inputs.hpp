#pragma once

#include <span>
#include <vector>

#include "formats/scenario/lines.hpp"
#include "formats/scenario/scenario.hpp"

namespace plumbline {

/// Converts a clip's input lines to the presses of a run of `step_count` steps. A line is `STEP hold KEY N`,
/// `STEP press_key KEY` or `STEP release KEY`, and `#` starts a comment. Each line changes the raw key state,
/// so the first release ends all overlapping holds. Throws `InputError` for input that no scenario can
/// reproduce exactly.
std::vector<Press> parse_clip_presses(std::span<const ImportLine> lines, int step_count);

}  // namespace plumbline
