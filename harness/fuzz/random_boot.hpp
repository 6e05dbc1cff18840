#pragma once

#include <cstdint>

#include "fuzz/random_scenario.hpp"
#include "plumbline/boot.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// The doors that a random high-score table must unlock.
enum class Unlocks : std::uint8_t {
    any,         ///< Includes a first run and arbitrary tables.
    start_door,  ///< Not a first run, so the start door leads to level 1.
    everything,  ///< Every shortcut and gold trophy.
    /// The Tunnel Man still collects donations for this shortcut, and the earlier shortcuts are open.
    first_debt,
    second_debt,
    third_debt,
};

/// Returns a random seed, high-score table, settings and key bindings. Two buttons share a key only with
/// `Unlocks::any`.
Boot generate_random_boot(Unlocks unlocks, RandomGenerator& rng);

/// Adds the levels A, B and C, whose exits lead to each other, to a missing level or to none, and up to 25
/// empty files that fill the pages of the menu. The files sort after the levels.
void add_random_level_files(Boot& boot, const ScenarioConstraints& constraints, RandomGenerator& rng);

}  // namespace plumbline::fuzz
