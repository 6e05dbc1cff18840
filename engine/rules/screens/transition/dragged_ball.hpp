#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Attaches a ball and chain to the `CorridorActor`, if Kali has given that punishment.
void create_dragged_ball_if_punished(Game& game);

}  // namespace plumbline::engine
