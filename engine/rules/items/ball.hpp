#pragma once

#include "core/game.hpp"

/// Kali's second punishment: a ball and chain.
namespace plumbline::engine {

void attach_ball_and_chain(Game& game);

/// Moves the ball and the chain links to the player, after a teleport or an ankh revival.
void move_ball_to_player(Game& game);

/// Cancels each component of the player's velocity that would extend the chain beyond its length.
void apply_chain_constraint(const Game& game, Player& player);

}  // namespace plumbline::engine
