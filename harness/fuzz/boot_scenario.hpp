#pragma once

#include "fuzz/random_scenario.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// Gives `scenario` a random `boot`, inputs that reach the rooms of `kind`, and random inputs after them.
void generate_boot_scenario(Scenario& scenario, ScenarioKind kind, const ScenarioConstraints& constraints,
                            RandomGenerator& rng);

}  // namespace plumbline::fuzz
