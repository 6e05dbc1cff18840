#pragma once

#include "core/game.hpp"
#include "levels/level_plan.hpp"

/// The initialization stages that custom and generated levels share (`scrInitLevel`).
namespace plumbline::engine {

/// Builds the unbreakable border, and plans the room grid.
LevelPlan begin_level(Game& game);

/// The once-per-run features that this level must contain.
struct UniqueFeatures {
    bool udjat_eye = false, market_entrance = false;
};

/// Makes the RNG calls between room construction and population. Also decides whether the level is dark.
UniqueFeatures roll_unique_features(Game& game);

/// Selects terrain sprites, skips the background RNG calls, creates exit guards and updates water surfaces.
void finish_level(Game& game);

/// Runs all stages around existing terrain, with no room layouts to build.
void initialize_predefined_level(Game& game);

}  // namespace plumbline::engine
