#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Draws the text that follows the player's death, or the end of a challenge.
void draw_game_over(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
