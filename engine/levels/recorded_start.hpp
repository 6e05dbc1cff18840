#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Returns the recorded start of a level that has just been generated.
RecordedStart capture_start(Game& game);

/// Rebuilds a generated level as it was before its first step.
void restore_start(Game& game, const RecordedStart& start, const Setup& setup);

/// Called after each step of a `has_partial_start` level. Stops the run if it needs data that the recorded
/// start lacks.
void check_partial_start_limits(Game& game);

}  // namespace plumbline::engine
