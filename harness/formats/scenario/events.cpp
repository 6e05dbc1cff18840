#include "formats/scenario/events.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <utility>

#include "formats/scenario/lines.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using EventType = InputEvent::Type;

struct KeyName {
    std::string_view name;
    KeyCode code;
};

/// The first name of a code is the one that is written.
constexpr auto key_names = std::to_array<KeyName>({
    {"backspace", 8},    {"tab", 9},       {"enter", 13},    {"return", 13},    {"shift", 16},
    {"control", 17},     {"ctrl", 17},     {"alt", 18},      {"pause", 19},     {"escape", 27},
    {"esc", 27},         {"space", 32},    {"pageup", 33},   {"pagedown", 34},  {"end", 35},
    {"home", 36},        {"left", 37},     {"up", 38},       {"right", 39},     {"down", 40},
    {"printscreen", 44}, {"insert", 45},   {"delete", 46},   {"numpad0", 96},   {"numpad1", 97},
    {"numpad2", 98},     {"numpad3", 99},  {"numpad4", 100}, {"numpad5", 101},  {"numpad6", 102},
    {"numpad7", 103},    {"numpad8", 104}, {"numpad9", 105}, {"multiply", 106}, {"add", 107},
    {"subtract", 109},   {"decimal", 110}, {"divide", 111},  {"f1", 112},       {"f2", 113},
    {"f3", 114},         {"f4", 115},      {"f5", 116},      {"f6", 117},       {"f7", 118},
    {"f8", 119},         {"f9", 120},      {"f10", 121},     {"f11", 122},      {"f12", 123},
});

/// In the order of `MouseButton`.
constexpr std::array<std::string_view, 3> mouse_button_names{"mb_left", "mb_right", "mb_middle"};

constexpr bool is_character_key(int code) {
    return (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
}

InputEvent parse_button_event(std::string_view name, bool is_press) {
    const auto* found = std::ranges::find(mouse_button_names, name);
    if (found == mouse_button_names.end())
        return {.type = is_press ? EventType::press_key : EventType::release_key,
                .key = parse_key_name(name)};
    return {.type = is_press ? EventType::press_mouse : EventType::release_mouse,
            .mouse_button = static_cast<MouseButton>(found - mouse_button_names.begin())};
}

int parse_mouse_coordinate(std::string_view word) {
    return parse_integer(word, -32'768, 32'767, "the mouse coordinate");
}

bool is_press_event(const InputEvent& event) {
    return event.type == EventType::press_key || event.type == EventType::press_mouse;
}

bool is_release_event(const InputEvent& event) {
    return event.type == EventType::release_key || event.type == EventType::release_mouse;
}

std::string format_event_button(const InputEvent& event) {
    if (event.type == EventType::press_key || event.type == EventType::release_key)
        return format_key_name(event.key);
    return std::string(mouse_button_names.at(std::to_underlying(event.mouse_button)));
}

std::string format_event_line(const TimedEvent& timed_event) {
    const auto& [step, event] = timed_event;
    if (is_press_event(event)) return std::format("{} press {}", step, format_event_button(event));
    if (is_release_event(event)) return std::format("{} release {}", step, format_event_button(event));
    if (event.type == EventType::move_mouse) return std::format("{} mouse {} {}", step, event.x, event.y);
    if (event.type == EventType::close_window) return std::format("{} close", step);
    return std::format("{} wheel {}", step, event.type == EventType::wheel_up ? "up" : "down");
}

}  // namespace

KeyCode parse_key_name(std::string_view name) {
    const std::string lower_name = to_lower_case(name);
    if (lower_name.size() == 1) {
        const char symbol = lower_name.front();
        const int code = symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
        if (is_character_key(code)) return static_cast<KeyCode>(code);
    }
    if (const auto* found = std::ranges::find(key_names, lower_name, &KeyName::name);
        found != key_names.end())
        return found->code;
    // The codes 0 and 1 are GameMaker's "no key" and "any key".
    const auto code = parse_number<KeyCode>(lower_name.substr(lower_name.starts_with("vk") ? 2 : 0));
    if (code && *code >= 2) return *code;
    throw InputError(std::format(
        "unknown key {}; use a letter, a digit, a name such as left, shift, enter or f3, or a code from vk2 "
        "to vk255",
        quote_text(name)));
}

std::string format_key_name(KeyCode key) {
    if (is_character_key(key)) return {static_cast<char>(key)};
    const auto* found = std::ranges::find(key_names, key, &KeyName::code);
    return found != key_names.end() ? std::string(found->name) : std::format("vk{}", key);
}

void parse_event_line(std::string_view line, std::vector<TimedEvent>& events) {
    const std::string lower_line = to_lower_case(line);
    const std::vector<std::string_view> words = split_at_whitespace(lower_line);
    const auto matches = [&](std::string_view verb, std::size_t argument_count) {
        return words.size() == argument_count + 2 && words[1] == verb;
    };
    const auto append = [&](const InputEvent& event, int delay = 0) {
        if (events.size() == max_event_count)
            throw InputError(std::format("over the limit of {}", format_count(max_event_count, "event")));
        events.push_back({parse_integer(words[0], 0, max_steps, "the step") + delay, event});
    };
    if (matches("press", 1) || matches("release", 1)) {
        append(parse_button_event(words[2], words[1] == "press"));
    } else if (matches("hold", 2)) {
        append(parse_button_event(words[2], true));
        append(parse_button_event(words[2], false), parse_integer(words[3], 0, max_steps, "the hold length"));
    } else if (matches("mouse", 2)) {
        append({.type = EventType::move_mouse,
                .x = parse_mouse_coordinate(words[2]),
                .y = parse_mouse_coordinate(words[3])});
    } else if (matches("wheel", 1) && (words[2] == "up" || words[2] == "down")) {
        append({words[2] == "up" ? EventType::wheel_up : EventType::wheel_down});
    } else if (matches("close", 0)) {
        append({EventType::close_window});
    } else {
        throw InputError(std::format(
            "cannot read the event {}; write a step and then press KEY, release KEY, hold KEY N, mouse X Y, "
            "wheel up, wheel down or close",
            quote_text(line)));
    }
}

void sort_events(std::vector<TimedEvent>& events) { std::ranges::stable_sort(events, {}, &TimedEvent::step); }

std::string format_played_events(const Scenario& scenario) {
    std::string text;
    for (int step = 0; const std::vector<InputEvent>& events : make_event_timeline(scenario)) {
        for (const InputEvent& event : events) text += format_event_line({step, event}) + '\n';
        ++step;
    }
    return text;
}

std::vector<std::string> format_event_lines(std::span<const TimedEvent> events) {
    struct OpenPress {
        int step;
        std::size_t line_index;
    };
    std::vector<std::string> lines;
    std::map<std::string, OpenPress> open_presses;
    int current_step = -1;
    // A release that joins the line of its press is sorted as that line, so it may only join a line after
    // those of the step's earlier events.
    std::size_t min_line_index = 0;
    for (const TimedEvent& timed_event : events) {
        const auto& [step, event] = timed_event;
        if (std::exchange(current_step, step) != step) min_line_index = 0;
        if (is_press_event(event)) {
            open_presses[format_event_button(event)] = {step, lines.size()};
        } else if (is_release_event(event)) {
            const auto press = open_presses.extract(format_event_button(event));
            if (press && press.mapped().line_index >= min_line_index) {
                const auto [press_step, line_index] = press.mapped();
                lines[line_index] = std::format("{} hold {} {}", press_step, press.key(), step - press_step);
                min_line_index = line_index + 1;
                continue;
            }
        }
        // Only the release of a long hold can be past `max_steps`, where no run plays it.
        if (step <= max_steps) lines.push_back(format_event_line(timed_event));
        min_line_index = lines.size();
    }
    return lines;
}

}  // namespace plumbline
