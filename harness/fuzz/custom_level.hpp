#pragma once

#include "fuzz/random_inputs.hpp"
#include "fuzz/random_scenario.hpp"

namespace plumbline::fuzz {

/// Sets the level and placements of `scenario`, and returns an input profile for them.
InputProfile generate_custom_level(Scenario& scenario, ScenarioKind kind,
                                   const ScenarioConstraints& constraints, RandomGenerator& rng);

}  // namespace plumbline::fuzz
