#pragma once

#include "core/game.hpp"

/// The parts of a `Setup` that apply to custom, generated and recorded levels.
namespace plumbline::engine {

/// Applies the seed, supplies, reputation and equipment. Must be called before the level is built.
void apply_setup(Game& game, const Setup& setup);

/// Creates the held item and Kali's ball and chain, which the player carries from the previous level.
void create_carried_items(Game& game);

/// Applies `setup.player` and `setup.place`. Must be called after the level is built.
void apply_placements(Game& game, const Setup& setup);

/// Throws `std::invalid_argument` if `x` or `y` is more than 100,000 pixels from the room's origin.
void validate_position(Object object, double x, double y);

}  // namespace plumbline::engine
