#pragma once

#include "levels/generation/generation_context.hpp"

namespace plumbline::engine {

/// Rolls for an item or treasure on top of `block`. A more enclosed position has a higher probability.
void roll_floor_treasure(GenerationContext& context, const Instance& block);

}  // namespace plumbline::engine
