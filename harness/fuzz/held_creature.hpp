#pragma once

#include "fuzz/random_inputs.hpp"
#include "fuzz/random_scenario.hpp"

namespace plumbline::fuzz {

/// Gives `scenario` a custom level with a random creature, and inputs that end with the player holding it.
/// Returns the moves that then throw it, put it down and whip it.
InputProfile generate_held_creature_scenario(Scenario& scenario, const ScenarioConstraints& constraints,
                                             RandomGenerator& rng);

}  // namespace plumbline::fuzz
