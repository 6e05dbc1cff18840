#pragma once

#include <optional>

#include "core/game.hpp"

/// The tiles that decorate a room. Only their RNG calls affect the simulation.
namespace plumbline::engine {

/// The depths of scenery, from the front. Blocks have a depth of 100.
inline constexpr std::int16_t shop_sign_depth = 9004, landmark_depth = 9005, shrine_depth = 10'001,
                              wall_detail_depth = 10'002;

/// Selects the grass or moss above an exposed block of `rock`. A block of the Temple may have none.
std::optional<TileImage> roll_top_fringe(Random& random, Object rock);

/// Selects the roots, if any, below an exposed `oLush`.
std::optional<TileImage> roll_bottom_fringe(Random& random);

/// Adds a tree in the Jungle or a statue in the Temple behind one solid in a hundred, if it is exposed above.
void roll_landmark(Game& game, const Instance& block, Background background);

/// Scatters cracks and bones over the level's back wall.
void add_wall_details(Game& game);

/// Adds the tiles that the current predefined room starts with.
void add_room_tiles(Game& game);

}  // namespace plumbline::engine
