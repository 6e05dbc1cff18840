#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Runs the Create event of `oLoadLevel`: loads the next level of a chain, or else shows the menu.
void open_load_room(Game& game);

/// Draws the text of the menu, if it is shown.
void draw_load_menu(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
