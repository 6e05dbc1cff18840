#pragma once

#include "core/game.hpp"

/// The dice house. A total of 7 wins the prize, a higher total pays twice the stake, and a lower total loses
/// it.
namespace plumbline::engine {

void place_bet(Game& game, Player& player);

/// Resolves the bet once both dice have been rolled.
void settle_bet(Game& game);

void create_prize(Game& game, Real x, Real y);

}  // namespace plumbline::engine
