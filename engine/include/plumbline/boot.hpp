#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "plumbline/buttons.hpp"

namespace plumbline {

/// A Windows virtual-key code, from 2 to 255. A letter or a digit has the code of its upper-case character.
using KeyCode = std::uint8_t;

/// The values of settings.cfg. The defaults are those of the released game.
struct Settings {
    bool fullscreen = false;
    bool high_graphics = true;  ///< Enables particles and scenery, which make RNG calls.
    bool down_to_run = false;
    bool gamepad_on = true;
    int screen_scale = 3;  ///< Window pixels per game pixel.
    int music_volume = 15, sound_volume = 15;

    bool operator==(const Settings&) const = default;
};

/// The values of keys.cfg. The defaults are those of the released game.
struct KeyBindings {
    /// In the order of `Button`.
    std::array<KeyCode, button_names.size()> buttons{0x25, 0x27, 0x26, 0x28, 'Z', 'X',
                                                     'C',  0x10, 'A',  'S',  'P'};
    KeyCode flare = 'F';

    constexpr KeyCode get_key(Button button) const { return buttons[static_cast<std::size_t>(button)]; }
    bool operator==(const KeyBindings&) const = default;
};

/// One row of GameMaker's high-score table, in which the game stores its records and its shortcuts.
struct HighScore {
    std::int32_t value = 0;
    std::string name;

    bool operator==(const HighScore&) const = default;
};
inline constexpr std::size_t high_score_count = 10;

/// File contents by path. A path is relative to the game's directory, and uses `/`.
using GameFiles = std::map<std::string, std::string, std::less<>>;

/// Everything that the program reads when it starts.
struct Boot {
    std::int32_t seed = 0;  ///< The RNG state before the first room is built.
    /// At most `high_score_count` rows, by descending value. Missing rows have the value 0, and an empty
    /// table is a first run.
    std::vector<HighScore> high_scores{};
    Settings settings{};
    KeyBindings keys{};
    GameFiles files{};  ///< Other files, such as "levels/a.lvl" and "stats.txt".

    bool operator==(const Boot&) const = default;
};

enum class MouseButton : std::uint8_t { left, right, middle };

/// One change of an input device.
struct InputEvent {
    enum class Type : std::uint8_t {
        press_key,
        release_key,
        press_mouse,
        release_mouse,
        move_mouse,
        wheel_up,
        wheel_down,
        close_window,
    };

    Type type{};
    KeyCode key = 0;             ///< For `press_key` and `release_key`.
    MouseButton mouse_button{};  ///< For `press_mouse` and `release_mouse`.
    int x = 0, y = 0;            ///< For `move_mouse`, in pixels of the window's client area.

    bool operator==(const InputEvent&) const = default;
};

/// Appends to `events` the key events that change the buttons that are down from `previous` to `current`.
void append_button_events(const KeyBindings& keys, Buttons previous, Buttons current,
                          std::vector<InputEvent>& events);

}  // namespace plumbline
