#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Applies gravity to every push block and ice block in view.
void apply_block_gravity(Game& game);

bool is_falling_block(const Instance& block);

/// Moves `block` by `dx` (1 or -1) pixels unless a solid is in the way. Returns whether the block moved.
bool try_push_block(Game& game, Instance& block, int dx);

}  // namespace plumbline::engine
