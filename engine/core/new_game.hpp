#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Resets the run for a new game, as `scrClearGlobals` does.
void reset_run(Game& game);

/// Replaces the high scores and the shortcuts with those of a first run.
void reset_high_scores(Program& program);

/// Reads the shortcuts from the high scores, and starts a new game, as `oGlobals create` does.
void initialize_globals(Game& game);

}  // namespace plumbline::engine
