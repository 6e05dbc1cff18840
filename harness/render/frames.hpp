#pragma once

#include <functional>

#include "formats/scenario/play.hpp"
#include "inspect/step_range.hpp"
#include "plumbline/render.hpp"

namespace plumbline {

/// Receives a frame, which stays valid only during the call.
using FrameCallback = std::function<void(int step, const Image& frame)>;

/// Plays `scenario`, and passes the frame of each of `steps` to `on_frame`, in order. `steps` must lie within
/// the scenario's steps. Throws like `make_world`.
void render_frames(const Scenario& scenario, const PlayOptions& options, const Art& art, StepRange steps,
                   DrawExtent extent, const FrameCallback& on_frame);

}  // namespace plumbline
