#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

ExitPosition get_compass_target(const Game& game);

/// Draws life, supplies, money, equipment and the compass, relative to the view. Requires a player.
void draw_status_bar(const Game& game, Canvas& canvas);

/// Schedules the next blink of the Udjat eye, sooner as the player approaches the door to the Black Market.
void update_udjat_eye(Game& game);

/// Runs in the alarm stage.
inline void tick_udjat_eye(Game& game) {
    if (game.udjat_blink_timer == 0) return;
    if (--game.udjat_blink_timer == 0)
        game.program.is_udjat_eye_blinking = !game.program.is_udjat_eye_blinking;
}

}  // namespace plumbline::engine
