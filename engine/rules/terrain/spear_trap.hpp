#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Spears cause damage only in frames 20 to 23, when they are fully extended.
inline bool are_spears_extended(const Instance& spears) { return spears.frame >= 20 && spears.frame < 24; }

}  // namespace plumbline::engine
