#pragma once

#include "core/game.hpp"

/// The game-over screen.
namespace plumbline::engine {

/// Called in each step while the player is dead. Starts the screen, and then counts up the money.
void update_game_over(Game& game);

void tick_score_timer(Game& game);

/// Handles the attack button while the player is dead: shows the whole score, or leaves the level if the
/// score is complete.
void advance_game_over(Game& game);

}  // namespace plumbline::engine
