#pragma once

#include <vector>

#include "plumbline/world.hpp"

namespace plumbline {

/// Plays one step that presses `key`, and one that releases it.
inline void tap_key(World& world, KeyCode key) {
    for (const auto type : {InputEvent::Type::press_key, InputEvent::Type::release_key})
        world.step_with_events(std::vector<InputEvent>{{type, key}});
}

}  // namespace plumbline
