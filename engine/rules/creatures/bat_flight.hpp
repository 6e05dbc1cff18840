#pragma once

#include "rules/creatures/enemy.hpp"

/// Flight of bats and of vampires in bat form. They target a player who is alive and not swimming.
namespace plumbline::engine {

inline bool is_bat_target(const Player& player) { return !player.swimming && !player.dead; }

/// Returns whether a hanging `enemy` starts to fly: the player is near and below it, or the ceiling is gone.
bool should_leave_ceiling(const Game& game, const Enemy& enemy, Real distance);

/// Flies toward a player within 160 px, along any obstructing wall and never down into water. At a greater
/// `distance`, calls `fly_to_ceiling`.
void fly_toward_player(const Game& game, Enemy& enemy, Real distance, int speed);

/// Flies straight up, and enters the hanging status at a ceiling.
void fly_to_ceiling(const Game& game, Enemy& enemy, int speed);

}  // namespace plumbline::engine
