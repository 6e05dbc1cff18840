#include "core/button_states.hpp"

namespace plumbline {

void engine::ButtonStates::read_keys(const gm::SwitchStates& keys, const KeyBindings& bindings) {
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        const auto button = static_cast<Button>(index);
        const KeyCode key = bindings.get_key(button);
        held_.set(button, keys.is_held(key));
        pressed_.set(button, keys.was_pressed(key));
        released_.set(button, keys.was_released(key));
    }
}

void append_button_events(const KeyBindings& keys, Buttons previous, Buttons current,
                          std::vector<InputEvent>& events) {
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        const auto button = static_cast<Button>(index);
        if (current.has(button) == previous.has(button)) continue;
        events.push_back({current.has(button) ? InputEvent::Type::press_key : InputEvent::Type::release_key,
                          keys.get_key(button)});
    }
}

}  // namespace plumbline
