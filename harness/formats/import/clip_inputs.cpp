#include "formats/import/clip_inputs.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <tuple>

#include "support/text.hpp"

namespace plumbline {
namespace {

struct KeyBinding {
    std::string_view name;
    int code;  ///< Windows' virtual key.
};

/// The game's default keys, in the order of `Button`.
constexpr std::array<KeyBinding, button_names.size()> key_bindings{{{"left", 37},
                                                                    {"right", 39},
                                                                    {"up", 38},
                                                                    {"down", 40},
                                                                    {"Z", 'Z'},
                                                                    {"X", 'X'},
                                                                    {"C", 'C'},
                                                                    {"shift", 16},
                                                                    {"A", 'A'},
                                                                    {"S", 'S'},
                                                                    {"P", 'P'}}};

/// A key press or release, which takes effect before `step`.
struct KeyChange {
    Button button;
    int step;
    bool ends_hold;  ///< The release that ends a hold precedes the step's other changes.
    bool is_down;
    const ImportLine* line;
};

Button parse_key(std::string_view word, const ImportLine& line) {
    const std::string name = to_lower_case(word);
    const auto code = parse_finite_number(std::string_view(name).substr(name.starts_with("vk") ? 2 : 0));
    const auto* found = std::ranges::find_if(key_bindings, [&](const KeyBinding& key) {
        return code ? *code == key.code : name == to_lower_case(key.name);
    });
    if (found == key_bindings.end()) {
        line.throw_error(
            std::format("a scenario has no button for the key {}; use left, right, up, down, Z, X, C, "
                        "shift, A, S or P, or the code of one",
                        quote_text(word)));
    }
    return static_cast<Button>(found - key_bindings.begin());
}

void append_key_changes(const ImportLine& line, std::vector<KeyChange>& changes) {
    const auto words = split_at_whitespace(line.text.substr(0, line.text.find('#')));
    if (words.empty()) return;
    const std::string verb = words.size() > 1 ? to_lower_case(words[1]) : "";
    const bool is_hold = verb == "hold" && words.size() == 4;
    const bool is_edge = (verb == "press" || verb == "release") && words.size() == 3;
    if (!is_hold && !is_edge) {
        line.throw_error(
            std::format("cannot read {}; write STEP hold KEY N, STEP press KEY or STEP release KEY",
                        quote_text(line.text)));
    }
    const int step = line.parse_step_count(words[0]);
    const Button button = parse_key(words[2], line);
    changes.push_back({button, step, false, verb != "release", &line});
    if (!is_hold) return;
    const int hold = line.parse_step_count(words[3]);
    if (hold == 0) line.throw_error("a hold must last at least 1 step");
    changes.push_back({button, step + hold, true, false, &line});
}

/// Whether the game reads the press and release edges of `button`, and not only its state.
bool has_edges(Button button) { return button != Button::run && button != Button::up; }

[[noreturn]] void reject_second_change(const KeyChange& change) {
    change.line->throw_error(std::format(
        "{} is {} on step {}, which a scenario cannot play: a button changes once a step; move one by a step",
        key_bindings.at(static_cast<std::size_t>(change.button)).name,
        change.is_down ? "released and pressed again" : "pressed and released", change.step));
}

}  // namespace

std::vector<Press> parse_clip_presses(std::span<const ImportLine> lines, int step_count) {
    std::vector<KeyChange> changes;
    for (const ImportLine& line : lines) append_key_changes(line, changes);
    std::ranges::stable_sort(
        changes, {}, [](const KeyChange& change) { return std::tuple(change.step, !change.ends_hold); });

    struct KeyState {
        bool is_down = false;
        int last_change_step = -1;
        std::size_t press_index = 0;  ///< The index in `presses`, while the key is down.
    };
    std::array<KeyState, button_names.size()> states;
    std::vector<Press> presses;
    for (const KeyChange& change : changes) {
        KeyState& key = states.at(static_cast<std::size_t>(change.button));
        if (change.step >= step_count) break;
        if (change.is_down == key.is_down) {
            if (change.is_down) key.last_change_step = change.step;
            continue;
        }
        if (change.step == key.last_change_step && has_edges(change.button)) reject_second_change(change);
        if (change.is_down) {
            key.press_index = presses.size();
            presses.push_back({change.step, change.button, step_count - change.step});
        } else {
            presses[key.press_index].hold_steps = change.step - presses[key.press_index].step;
        }
        key.is_down = change.is_down;
        key.last_change_step = change.step;
    }
    return merge_presses(presses, step_count);
}

}  // namespace plumbline
