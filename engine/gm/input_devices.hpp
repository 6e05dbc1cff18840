#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gm/binary_serializer.hpp"
#include "plumbline/boot.hpp"

namespace plumbline::gm {

inline constexpr KeyCode key_backspace = 0x08, key_enter = 0x0d, key_shift = 0x10, key_escape = 0x1b,
                         key_up = 0x26, key_down = 0x28, key_delete = 0x2e;
inline constexpr KeyCode key_f1 = 0x70, key_f2 = 0x71, key_f3 = 0x72, key_f10 = 0x79;

/// The state of up to 256 keys or mouse buttons.
class SwitchStates {
public:
    bool is_held(std::uint8_t code) const { return test_bit(held_, code); }
    bool was_pressed(std::uint8_t code) const { return test_bit(pressed_, code); }
    bool was_released(std::uint8_t code) const { return test_bit(released_, code); }
    bool was_any_pressed() const { return pressed_ != Bits{}; }

    void begin_step() { pressed_ = released_ = {}; }
    /// Pressing a key that is held is the keyboard's auto-repeat, and is not a new press.
    void press(std::uint8_t code);
    void release(std::uint8_t code);

private:
    using Bits = std::array<std::uint64_t, 4>;

    static constexpr std::uint64_t get_mask(std::uint8_t code) { return std::uint64_t{1} << code % 64U; }
    static bool test_bit(const Bits& bits, std::uint8_t code) {
        return (bits[code / 64U] & get_mask(code)) != 0;
    }

    Bits held_{}, pressed_{}, released_{};
};

/// The keyboard, the mouse and the window's close button, as the runner reports them to the game.
struct InputDevices {
    SwitchStates keys{};
    SwitchStates mouse_buttons{};  ///< By `MouseButton`.
    KeyCode current_key = 0;       ///< GML's `keyboard_key`: the last key pressed, or 0 after its release.
    int mouse_x = 0, mouse_y = 0;  ///< In window pixels.
    bool close_requested = false;

    /// Begins a step, and applies `events` in order.
    void apply_events(std::span<const InputEvent> events);
    /// A room change releases every key and button without an event.
    void clear() { *this = {.mouse_x = mouse_x, .mouse_y = mouse_y}; }

    void serialize(BinarySerializer& serializer) {
        serializer(keys, mouse_buttons, current_key, mouse_x, mouse_y, close_requested);
    }
};

}  // namespace plumbline::gm
