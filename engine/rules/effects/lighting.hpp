#pragma once

#include "core/game.hpp"

/// The light of a dark level. It affects only the picture.
namespace plumbline::engine {

/// Stores the distance from `player` to the nearest light other than a flare.
void measure_light_distance(Game& game, const Instance& player);

/// Sets the darkness around the player from the stored distances.
void update_darkness(Game& game);

/// Draws a circle for each light on the darkness surface, and multiplies the scene by that surface.
void draw_darkness(const Game& game, Canvas& canvas);

}  // namespace plumbline::engine
