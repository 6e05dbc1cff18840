#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compare/options.hpp"
#include "inspect/step_range.hpp"
#include "plumbline/render.hpp"

namespace plumbline {

/// Returns the `FramesData` of page/data.d.ts for the first of `steps` whose draw calls differ, or null if
/// there is no such step. Throws like `restore_draw_calls`.
nlohmann::ordered_json make_frames_json(DeltaSource& expected, DeltaSource& actual,
                                        const CompareOptions& options, StepRange steps, const Art& art);

}  // namespace plumbline
