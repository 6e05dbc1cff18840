
#include <algorithm>
#include <array>
#include <format>
#include <tuple>
#include <utility>

#include "formats/scenario/scenario.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::vector<Buttons> make_press_timeline(const Scenario& scenario) {
    std::vector<Buttons> timeline(static_cast<std::size_t>(scenario.step_count));
    for (const auto& [step, button, hold] : merge_presses(scenario.inputs, scenario.step_count)) {
        for (Buttons& buttons : std::span(timeline).subspan(step, hold)) buttons.set(button);
    }
    return timeline;
}

void apply_key_event(const KeyBindings& keys, const InputEvent& event, Buttons& buttons) {
    const bool is_press = event.type == InputEvent::Type::press_key;
    if (!is_press && event.type != InputEvent::Type::release_key) return;
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        if (keys.buttons.at(index) == event.key) buttons.set(static_cast<Button>(index), is_press);
    }
}

}  // namespace

std::vector<Press> merge_presses(std::span<const Press> presses, int step_count) {
    std::vector<Press> sorted(presses.begin(), presses.end());
    std::ranges::sort(sorted, {}, [](const Press& press) { return std::tuple(press.step, press.button); });

    std::vector<Press> merged;
    std::array<std::optional<std::size_t>, button_names.size()> last_press_indices;
    for (Press press : sorted) {
        press.hold_steps = std::min(press.hold_steps, step_count - press.step);
        if (press.hold_steps <= 0) continue;
        auto& index = last_press_indices[static_cast<std::size_t>(press.button)];
        if (index && press.step <= merged[*index].step + merged[*index].hold_steps) {
            Press& previous = merged[*index];
            previous.hold_steps =
                std::max(previous.hold_steps, press.step + press.hold_steps - previous.step);
        } else {
            index = merged.size();
            merged.push_back(press);
        }
    }
    return merged;
}

std::vector<Buttons> make_button_timeline(const Scenario& scenario) {
    if (!scenario.boot) return make_press_timeline(scenario);
    std::vector<Buttons> timeline;
    Buttons buttons;
    for (const std::vector<InputEvent>& events : make_event_timeline(scenario)) {
        for (const InputEvent& event : events) apply_key_event(scenario.boot->keys, event, buttons);
        timeline.push_back(buttons);
    }
    return timeline;
}

std::vector<std::vector<InputEvent>> make_event_timeline(const Scenario& scenario) {
    std::vector<std::vector<InputEvent>> timeline(static_cast<std::size_t>(scenario.step_count));
    for (const auto& [step, event] : scenario.events) {
        if (step < scenario.step_count) timeline[static_cast<std::size_t>(step)].push_back(event);
    }
    const KeyBindings keys = scenario.boot ? scenario.boot->keys : KeyBindings{};
    Buttons previous;
    for (std::size_t step = 0; const Buttons current : make_press_timeline(scenario))
        append_button_events(keys, std::exchange(previous, current), current, timeline[step++]);
    return timeline;
}

std::vector<Press> extract_presses(std::span<const Buttons> timeline) {
    std::vector<Press> presses;
    for (int step = 0; const Buttons buttons : timeline) {
        for (std::size_t index = 0; index < button_names.size(); ++index) {
            if (const auto button = static_cast<Button>(index); buttons.has(button))
                presses.push_back({step, button});
        }
        ++step;
    }
    return merge_presses(presses, static_cast<int>(timeline.size()));
}

std::optional<Buttons> get_step_buttons(const Scenario& scenario, int step) {
    if (step < 0 || step >= scenario.step_count) return std::nullopt;
    return make_button_timeline(scenario)[step];
}

std::vector<std::string_view> get_button_names(Buttons buttons) {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        if (buttons.has(static_cast<Button>(index))) names.push_back(button_names[index]);
    }
    return names;
}

std::string format_buttons(Buttons buttons) {
    return buttons == Buttons() ? "none" : std::format("{}", join_text(get_button_names(buttons), " "));
}

}  // namespace plumbline
