#pragma once

#include "formats/scenario/play.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// Adds water or lava with an open side to the Jungle's and the Temple's `rooms`. It drains on a level's
/// first step only if a block broke on the last step of the level before.
void add_open_water(Layouts& rooms, RandomGenerator& rng);

/// Gives `scenario`, whose player starts at an exit, inputs that drop a bomb and enter the exit so that a
/// block breaks on the level's last step. Changes nothing if `buttons` lacks a required button, or no block
/// breaks.
void add_last_step_explosion(Scenario& scenario, const PlayOptions& options, Buttons buttons,
                             RandomGenerator& rng);

}  // namespace plumbline::fuzz
