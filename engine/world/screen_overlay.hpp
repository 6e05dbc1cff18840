#pragma once

#include "core/game.hpp"

/// The Begin Step event of `oScreen`, which completes the scene of the previous step and shows it.
namespace plumbline::engine {

/// Whether the overlay has the status bar and the message.
inline bool has_level_overlay(const Game& game) {
    return is_level_room(game.room) && game.has_player() && !game.is_paused;
}

/// Draws the darkness, the status bar and the message over the scene, or the pause menu, and copies the
/// result to the window.
void draw_overlay(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
