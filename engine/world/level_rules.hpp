#pragma once

#include "core/game.hpp"

/// The rules of the original's two invisible controller objects, `oGame` and `oLevel`.
namespace plumbline::engine {

/// Runs before any instance's Step event: moves solids, advances the ghost timer, and drains water.
void run_game_rules(Game& game);

}  // namespace plumbline::engine
