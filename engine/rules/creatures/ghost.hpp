#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Creates the ghost just outside the view, on the player's half of the level, unless the ghost already
/// exists.
void spawn_ghost(Game& game);

}  // namespace plumbline::engine
