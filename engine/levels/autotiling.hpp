#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Selects the sprite of each block from its neighbours (`scrSetupWalls`). Only the sprites and the RNG calls
/// are modelled: the decorations that the game adds are visual. Blocks at or below `floor_y` are never
/// exposed below.
void autotile_terrain(Game& game, int floor_y);

}  // namespace plumbline::engine
