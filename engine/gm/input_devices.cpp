#include "gm/input_devices.hpp"

#include <utility>

namespace plumbline::gm {

void SwitchStates::press(std::uint8_t code) {
    if (!is_held(code)) pressed_[code / 64U] |= get_mask(code);
    held_[code / 64U] |= get_mask(code);
}

void SwitchStates::release(std::uint8_t code) {
    released_[code / 64U] |= get_mask(code);
    held_[code / 64U] &= ~get_mask(code);
}

void InputDevices::apply_events(std::span<const InputEvent> events) {
    keys.begin_step();
    mouse_buttons.begin_step();
    for (const InputEvent& event : events) {
        switch (event.type) {
            using enum InputEvent::Type;
            case press_key:
                keys.press(event.key);
                current_key = event.key;
                break;
            case release_key:
                keys.release(event.key);
                if (current_key == event.key) current_key = 0;
                break;
            case press_mouse: mouse_buttons.press(std::to_underlying(event.mouse_button)); break;
            case release_mouse: mouse_buttons.release(std::to_underlying(event.mouse_button)); break;
            case move_mouse:
                mouse_x = event.x;
                mouse_y = event.y;
                break;
            case wheel_up:
            case wheel_down: break;  // Only the level editor reads the wheel.
            case close_window: close_requested = true; break;
        }
    }
}

}  // namespace plumbline::gm
