#pragma once

#include "levels/generation/generation_context.hpp"
#include "rules/terrain/solid.hpp"

/// Conversion of blocks into traps. A floor is a block with no solid directly above it.
namespace plumbline::engine {

/// Returns whether `block` is in one of the two columns at a room boundary, which are kept passable.
bool is_between_rooms(const Instance& block);

/// In the Jungle, a floor with an open side may become a spear trap or, in a dark level, get a torch.
void roll_for_jungle_trap(GenerationContext& context, Solid& block);

/// In the Temple, a floor with an open side may become a spear trap.
void roll_for_temple_trap(GenerationContext& context, Solid& block);

/// Outside shops, a plain block that faces open space may become an arrow trap.
void roll_for_arrow_trap(GenerationContext& context, Instance& block, int odds);

}  // namespace plumbline::engine
