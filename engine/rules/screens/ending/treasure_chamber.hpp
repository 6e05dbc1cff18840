#pragma once

#include "core/game.hpp"

/// The events of the treasure chamber, in order. The `CorridorActor` times them.
namespace plumbline::engine {

void open_big_chest(Game& game);
/// Creates one spark in the lava below the platform.
void emit_chamber_spark(Game& game);
void create_lava_spray(Game& game);
void launch_lava_spray(Game& game);

}  // namespace plumbline::engine
