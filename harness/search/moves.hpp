#pragma once

#include <cstdint>

#include "search/search_state.hpp"
#include "support/random_generator.hpp"

namespace plumbline::search {

/// Features of a state that bias the choice of a move.
struct MoveHints {
    int preferred_direction =
        0;  ///< The direction of lower distance: -1 is left, 1 is right, and 0 is neither.
    bool is_at_target = false;
    bool must_dig = false, must_climb = false;
    bool has_bombs = false, has_ropes = false;
};

/// Overwrites `move` with one random move, such as a short run, a jump or a bomb's whole fuse.
void generate_move(const MoveHints& hints, RandomGenerator& random, Route& move);

}  // namespace plumbline::search
