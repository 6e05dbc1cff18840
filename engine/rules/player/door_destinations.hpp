#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Goes to the room behind `door`, at the end of the player's exit animation.
void pass_through_door(Game& game, Object door);

}  // namespace plumbline::engine
