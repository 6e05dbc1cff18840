#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/scenario/play.hpp"

namespace plumbline::fuzz {

/// Appends steps to a scenario with `boot` and plays them on the engine, so that the caller can choose each
/// input from the current state.
class BootDriver {
public:
    /// `scenario` has no steps yet. Buttons outside `allowed_buttons` are never pressed.
    BootDriver(Scenario& scenario, PlayOptions options, Buttons allowed_buttons);

    const World& get_world() const { return world_; }
    const Boot& get_boot() const { return boot_; }
    int get_step_count() const { return scenario_.step_count; }
    /// Whether steps can be appended: the program has not exited, and the engine has not stopped.
    bool is_running() const { return !has_stopped_ && !world_.over(); }
    bool is_allowed(Button button) const { return allowed_buttons_.has(button); }

    /// Adds `event` to the next step.
    void add_event(const InputEvent& event) { pending_events_.push_back(event); }
    /// Plays `step_count` steps with `buttons` down. Does nothing unless `is_running()`.
    void play_steps(int step_count, Buttons buttons = {});
    /// Holds `button` or `key` for one step, and releases it for one step.
    void tap_button(Button button);
    void tap_key(KeyCode key);
    /// Holds `buttons` until a room starts, for at most `max_step_count` steps. Returns whether one started.
    bool wait_for_room_change(int max_step_count, Buttons buttons = {});

    /// Plays the route of `find_route` to an instance of `object`. Returns false if there is none.
    bool go_to_object(std::string_view object, std::uint64_t seed);
    /// Enters a door in the current room, and waits for its effect. Returns false if there is no route.
    bool enter_door(std::string_view door, std::uint64_t seed);
    /// Plays the solver's best route to `goals`. The solver reads only buttons, so no event may precede it.
    void solve_goals(std::vector<std::string> goals, std::int64_t step_limit);

    /// Writes the buttons of all steps to the scenario's `inputs`.
    void write_inputs() { scenario_.inputs = extract_presses(timeline_); }

private:
    void play_step(Buttons buttons);
    bool play_route(const std::optional<std::vector<Buttons>>& route);

    Scenario& scenario_;
    Boot boot_;
    PlayOptions options_;
    Buttons allowed_buttons_;
    World world_;
    std::vector<Buttons> timeline_;
    std::vector<InputEvent> pending_events_;
    StepChanges changes_;
    bool has_stopped_ = false;
};

}  // namespace plumbline::fuzz
