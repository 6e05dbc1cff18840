#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Detaches every monkey that clings to the player, with horizontal velocity `speed`.
void detach_monkeys(Game& game, int speed);
/// Detaches every clinging monkey with a random horizontal velocity, when the player enters a door.
void detach_monkeys_at_door(Game& game);

}  // namespace plumbline::engine
