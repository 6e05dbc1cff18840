#pragma once

#include "plumbline/setup.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// Randomizes life, bombs and ropes. Life is usually high, so that the player survives damage.
void randomize_supplies(Setup& setup, RandomGenerator& rng);

/// Randomizes equipment, arrows, money and reputation. If `generated` is true, also randomizes the held item.
void randomize_inventory(Setup& setup, bool generated, RandomGenerator& rng);

/// Randomizes money, up to enough for every shop item. Rarely sets the wanted counter or the murderer flag.
void randomize_shop_state(Setup& setup, RandomGenerator& rng);

/// Sets favor to a value near one of Kali's thresholds, on either side.
void randomize_favor(Setup& setup, RandomGenerator& rng);

}  // namespace plumbline::fuzz
