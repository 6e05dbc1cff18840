#pragma once

#include "core/game.hpp"
#include "plumbline/generation.hpp"

namespace plumbline::engine {

/// Generates the run's current level in an empty `game`, with the same sequence of RNG calls as the original.
/// Throws `std::invalid_argument` for `layouts` on which the original would fail.
void generate_level(Game& game, const Layouts& layouts);

/// Starts a run in an empty game. See `World::generated`.
void generate_level(Game& game, const Generate& request, const Layouts& layouts, const Setup& setup);

}  // namespace plumbline::engine
