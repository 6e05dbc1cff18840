#include "fuzz/boot_driver.hpp"

#include "fuzz/room_route.hpp"
#include "search/solver.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {

BootDriver::BootDriver(Scenario& scenario, PlayOptions options, Buttons allowed_buttons)
    : scenario_(scenario),
      boot_(scenario.boot.value_or(Boot{})),
      options_(std::move(options)),
      allowed_buttons_(allowed_buttons),
      world_(make_world(scenario, options_)) {}

void BootDriver::play_step(Buttons buttons) {
    if (!is_running()) return;
    buttons = Buttons::from_bits(buttons.bits() & allowed_buttons_.bits());
    for (const InputEvent& event : pending_events_) scenario_.events.push_back({scenario_.step_count, event});
    append_button_events(get_boot().keys, timeline_.empty() ? Buttons{} : timeline_.back(), buttons,
                         pending_events_);
    timeline_.push_back(buttons);
    ++scenario_.step_count;
    try {
        world_.step_with_events(pending_events_);
    } catch (const Unmodelled&) {
        has_stopped_ = true;
    }
    pending_events_.clear();
}

void BootDriver::play_steps(int step_count, Buttons buttons) {
    for (int step = 0; step < step_count; ++step) play_step(buttons);
}

void BootDriver::tap_button(Button button) {
    play_step({button});
    play_step({});
}

void BootDriver::tap_key(KeyCode key) {
    for (const auto type : {InputEvent::Type::press_key, InputEvent::Type::release_key}) {
        add_event({.type = type, .key = key});
        play_step({});
    }
}

bool BootDriver::wait_for_room_change(int max_step_count, Buttons buttons) {
    for (int step = 0; step < max_step_count; ++step) {
        play_step(buttons);
        if (!is_running()) break;
        world_.last_changes(changes_);
        if (changes_.room_changed) return true;
    }
    return false;
}

bool BootDriver::play_route(const std::optional<std::vector<Buttons>>& route) {
    if (!route) return false;
    for (const Buttons buttons : *route) play_step(buttons);
    return true;
}

bool BootDriver::go_to_object(std::string_view object, std::uint64_t seed) {
    play_step({});  // The search starts with no button down.
    return is_running() && play_route(find_route(world_, get_boot().keys,
                                                 {parse_object_name(object), false, allowed_buttons_, seed}));
}

bool BootDriver::enter_door(std::string_view door, std::uint64_t seed) {
    constexpr int max_animation_steps = 40;
    play_step({});
    if (!is_running() || !play_route(find_route(world_, get_boot().keys,
                                                {parse_object_name(door), true, allowed_buttons_, seed})))
        return false;
    wait_for_room_change(max_animation_steps);
    return true;
}

void BootDriver::solve_goals(std::vector<std::string> goals, std::int64_t step_limit) {
    if (!is_running() || world_.outcome() != StepOutcome::playing) return;
    write_inputs();
    const search::SearchRequest request{.goals = std::move(goals), .allowed_buttons = allowed_buttons_};
    const std::vector<Buttons> solved_timeline = make_button_timeline(
        search::solve_scenario(scenario_, request, options_, {.step_limit = step_limit}).scenario);
    for (const Buttons buttons : std::span(solved_timeline).subspan(timeline_.size())) play_step(buttons);
}

}  // namespace plumbline::fuzz
