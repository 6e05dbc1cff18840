#pragma once

#include "core/game.hpp"

/// The text of the high-score room.
namespace plumbline::engine {

/// Draws the records and the statistics.
void draw_records(const Game& game, Canvas& canvas);

/// Draws the challenges' records, and describes the door with index `door_index`, counted from the top.
void draw_challenge_records(const Game& game, Canvas& canvas, std::size_t door_index, bool is_door_described);

}  // namespace plumbline::engine
