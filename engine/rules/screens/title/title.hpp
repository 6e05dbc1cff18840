#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Draws the darkness of the title screen's opening scene, and the author's name in it.
void draw_title_overlay(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
