#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Kali's first punishment: each Kali head creates six spiders in the next step.
void trigger_kali_heads(Game& game);

}  // namespace plumbline::engine
