#pragma once

#include <concepts>

#include "plumbline/buttons.hpp"

namespace plumbline {

/// The index of the last step that `skip_level_transition` plays before it gives up.
inline constexpr int max_transition_steps = 2000;

/// Skips the screen between levels by pressing attack on every second step. `play_step(buttons)` must play
/// one step, and return whether the screen is still showing. Returns false on timeout.
bool skip_level_transition(const std::invocable<Buttons> auto& play_step) {
    for (int step = 0; step <= max_transition_steps; ++step) {
        if (!play_step(step % 2 == 0 ? Buttons{} : Buttons{Button::attack})) return true;
    }
    return false;
}

}  // namespace plumbline
