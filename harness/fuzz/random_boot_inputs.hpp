#pragma once

#include "fuzz/boot_driver.hpp"
#include "fuzz/random_inputs.hpp"

namespace plumbline::fuzz {

struct BootInputProfile {
    InputProfile moves{};
    int pause_percent = 10;  ///< The probability of opening the pause menu after each sequence of moves.
    int exit_percent = 15;   ///< The probability of steering to a door after each sequence of moves.
    int skip_percent = 50;   ///< The probability of pressing a key after each wait in a room with no player.
};

/// Appends about `step_count` steps of random input that suits the current room: moves, menu actions,
/// donations, keys that skip scenes, and raw key events.
void play_random_boot_inputs(BootDriver& driver, int step_count, const BootInputProfile& profile,
                             RandomGenerator& rng);

}  // namespace plumbline::fuzz
