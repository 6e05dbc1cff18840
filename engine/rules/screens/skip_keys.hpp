#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Whether the user pressed a key that skips a scene: attack, Enter or Escape.
inline bool was_skip_pressed(const Game& game) {
    return game.keys.was_pressed(Button::attack) || game.devices.keys.was_pressed(key_enter) ||
           game.devices.keys.was_pressed(key_escape);
}

}  // namespace plumbline::engine
