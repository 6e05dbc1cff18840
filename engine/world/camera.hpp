#pragma once

#include "world/simulation.hpp"

namespace plumbline::engine {

/// The Step event of `oLevel`, midway through the step stage: applies the screen shake, and then updates
/// activation from the view.
void update_camera(Simulation& game);

}  // namespace plumbline::engine
