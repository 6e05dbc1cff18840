#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Creates a tree at (x, y): a trunk of up to six blocks, branches, and leaves beside the top block.
void generate_tree(Game& game, int x, int y);

}  // namespace plumbline::engine
