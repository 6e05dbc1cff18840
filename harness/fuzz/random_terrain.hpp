#pragma once

#include "fuzz/scenario_kind.hpp"
#include "fuzz/tile_grid.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// Generates ground, pools, trees, vines and ladders. The size ranges from one small room to a full level.
TileGrid generate_random_terrain(ScenarioKind kind, RandomGenerator& rng);

/// Adds the entrance, and an exit with a probability of 10%. Returns the entrance's cell.
Cell add_doors(TileGrid& grid, RandomGenerator& rng);

}  // namespace plumbline::fuzz
