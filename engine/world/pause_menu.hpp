#pragma once

#include "world/simulation.hpp"

/// The pause menu of `oScreen`. Pausing deactivates every instance, and resuming activates every instance.
namespace plumbline::engine {

/// Runs the Begin Step event, which reads Escape and the bomb and rope buttons.
void update_pause_menu(Simulation& game);

/// Runs the key events for F1 and F10. Requires a paused game.
void handle_pause_keys(Game& game);

/// Darkens the room that the current target shows, as the menu's background.
void dim_paused_scene(const Game& game, Canvas& canvas);

/// Adds the menu's text to the pause surface, and copies that surface to the window.
void draw_pause_menu(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
