#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Applies the damage of one step of standing to every thin ice block.
void damage_thin_ice(Game& game);

}  // namespace plumbline::engine
