#pragma once

#include "gm/input_devices.hpp"
#include "plumbline/buttons.hpp"

namespace plumbline::engine {

/// The state of the game's buttons in the current step.
class ButtonStates {
public:
    bool is_held(Button button) const { return held_.has(button); }
    bool was_pressed(Button button) const { return pressed_.has(button); }
    bool was_released(Button button) const { return released_.has(button); }

    /// Begins a step in which the user holds `down`.
    void read_buttons(Buttons down) {
        pressed_ = Buttons::from_bits(down.bits() & ~down_.bits());
        released_ = Buttons::from_bits(down_.bits() & ~down.bits());
        held_ = Buttons::from_bits((held_.bits() | pressed_.bits()) & down.bits());
        down_ = down;
    }
    /// Begins a step in which each button has the state of its key.
    void read_keys(const gm::SwitchStates& keys, const KeyBindings& bindings);
    /// After a room change, a button counts as up until it is pressed again.
    void clear() { held_ = pressed_ = released_ = {}; }

private:
    Buttons down_;  // The last argument of `read_buttons`.
    Buttons held_, pressed_, released_;
};

}  // namespace plumbline::engine
