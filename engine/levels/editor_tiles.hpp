#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

bool is_editor_tile(char symbol);

/// Creates the instances for the editor tile `symbol`, in the cell whose top left corner is (x, y).
void build_editor_tile(Game& game, char symbol, int x, int y);

}  // namespace plumbline::engine
