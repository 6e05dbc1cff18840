#pragma once

#include "rules/player/player.hpp"

/// Effects on the player that enemies, projectiles and traps share.
namespace plumbline::engine {

/// Returns whether the player is alive, airborne and not swimming.
inline bool can_stomp(const Player& player) { return !player.dead && player.is_in_air() && !player.swimming; }

inline void apply_stomp_bounce(Player& player) {
    player.y_vel = -6 - 0.2_gm * player.y_vel;
    player.fall_steps = 0;
}

/// Pushes the player away from `source`, and gives 30 steps of invincibility.
inline void knock_player_back(Player& player, const Instance& source) {
    player.start_invincibility(30);
    player.x_vel = player.x < source.x ? -6 : 6;
}

/// Applies knockback, and also launches a player who is above `source` upward.
inline void knock_player_back_and_up(Player& player, const Instance& source) {
    knock_player_back(player, source);
    if (player.y < source.y) player.y_vel = -6;
}

/// Kills the player without leaving a body.
inline void kill_and_hide_player(Game& game, Player& player) {
    player.visible = game.shows_status_bar = false;
    player.invincible_steps = 9999;
    player.bounced = true;
    game.run.life = -99;
}

}  // namespace plumbline::engine
