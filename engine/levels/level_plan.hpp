#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// The positions of the entrance and exit rooms in the room grid.
struct LevelPlan {
    RoomCoordinates entrance, exit;
};

/// Generates the path from the entrance to the exit in `game.level.rooms`, and picks the special rooms
/// (`scrLevelGen`).
LevelPlan plan_level(Game& game);

/// Returns whether a feature occurs in this level. The feature occurs in one of the levels `first` to `last`,
/// with equal probability. Every level also makes the RNG calls of the earlier levels.
bool roll_feature_for_level(Game& game, int first, int last);

}  // namespace plumbline::engine
