#pragma once

#include "fuzz/random_inputs.hpp"
#include "fuzz/random_scenario.hpp"

namespace plumbline::fuzz {

/// Sets a generated level for `kind` in `scenario`, and starts the player near the kind's target object,
/// which random input would rarely reach. Returns an input profile for that position.
InputProfile generate_targeted_scenario(Scenario& scenario, ScenarioKind kind,
                                        const ScenarioConstraints& constraints, RandomGenerator& rng);

}  // namespace plumbline::fuzz
