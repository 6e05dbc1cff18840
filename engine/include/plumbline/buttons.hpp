#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace plumbline {

enum class Button : std::uint8_t { left, right, up, down, jump, attack, item, run, bomb, rope, pay };

/// The names that scenarios use, in the order of `Button`.
inline constexpr std::array<std::string_view, 11> button_names{
    "left", "right", "up", "down", "jump", "attack", "item", "run", "bomb", "rope", "pay"};

/// The buttons that are down during one step.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) set(button);
    }

    /// Bit n is for `button_names[n]`. Any further bits are dropped.
    static constexpr Buttons from_bits(unsigned bits) {
        Buttons buttons;
        buttons.bits_ = static_cast<std::uint16_t>(bits & ((1U << button_names.size()) - 1));
        return buttons;
    }
    constexpr unsigned bits() const { return bits_; }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr void set(Button button, bool down = true) {
        bits_ = static_cast<std::uint16_t>(down ? bits_ | bit(button) : bits_ & ~bit(button));
    }
    constexpr bool operator==(const Buttons&) const = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    std::uint16_t bits_ = 0;
};

}  // namespace plumbline
