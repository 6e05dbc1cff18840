#pragma once

#include "rules/items/item.hpp"

/// The contents of ground blocks, chests and crates.
namespace plumbline::engine {

/// Creates an item with a cost of 0.
Item& create_free_item(Game& game, Object item, Real x, Real y);

/// Creates `content` at (x, y) with an upward and a random horizontal velocity, as loot from a container or
/// corpse.
MovingInstance& eject_loot(Game& game, Object content, Real x, Real y);
void eject_big_gems(Game& game, Real x, Real y, int gem_count);

/// Creates two dust particles `offset_x` pixels to either side of (x, y), which move outward at `speed`.
void create_dust_pair(Game& game, Real x, Real y, int offset_x, Real speed);

/// Creates one of 19 items, with uniform probability, in the block whose centre is (x, y).
void create_buried_item(Game& game, Real x, Real y);

/// Creates gems or, with probability 1/12, an armed bomb.
void open_chest(Game& game, Instance& chest);

/// Creates the contents of an oCrate or an oFlareCrate.
void create_crate_contents(Game& game, const Instance& crate);

}  // namespace plumbline::engine
