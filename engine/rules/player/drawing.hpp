#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Draws the player's character in a transition or the ending, with the jetpack and the carried item. Quirk:
/// both are drawn as for an actor who faces right.
void draw_actor(const Game& game, Canvas& canvas, const Instance& actor);

}  // namespace plumbline::engine
