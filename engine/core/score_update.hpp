#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace plumbline::engine {

enum class GameResult : std::uint8_t { death, win, challenge };

/// Merges the run, the tunnel debts and the challenge scores into the high scores, as `scrUpdateHighscores`
/// does. Returns true if a challenge record is broken.
bool update_high_scores(Game& game, GameResult result);

}  // namespace plumbline::engine
