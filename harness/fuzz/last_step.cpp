#include "fuzz/last_step.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {
namespace {

/// Exceeds a bomb's fuse plus the duration of its explosion.
constexpr int simulated_step_count = 160;

/// Returns the indices of the steps of `scenario` on which the number of solids decreases.
std::vector<int> find_block_break_steps(const Scenario& scenario, const PlayOptions& options) {
    const Object solid = parse_object_name("oSolid");
    World world = make_world(scenario, options);
    std::vector<InstanceState> solids;
    std::vector<int> break_steps;
    for (int step = 0; const Buttons buttons : make_button_timeline(scenario)) {
        const std::size_t previous_count = solids.size();
        world.step(buttons);
        world.instances_of(solid, solids);
        if (solids.size() < previous_count) break_steps.push_back(step);
        ++step;
    }
    return break_steps;
}

/// Returns the index of the step of `scenario` on which the player leaves the level, if there is one.
std::optional<int> find_last_step(const Scenario& scenario, const PlayOptions& options) {
    World world = make_world(scenario, options);
    for (int step = 0; const Buttons buttons : make_button_timeline(scenario)) {
        if (world.step(buttons) == StepOutcome::between_levels) return step;
        ++step;
    }
    return std::nullopt;
}

/// Adds the press that makes `last_step` the level's last step, and ends `scenario` there. Returns false if
/// no press does: the duration of the exit's animation depends on the player's frame, so some steps are
/// skipped.
bool add_exit_entry(Scenario& scenario, int last_step, const PlayOptions& options) {
    constexpr int min_duration = 28, max_duration = 32;
    scenario.step_count = last_step + 1;
    for (int duration = min_duration; duration <= std::min(max_duration, last_step); ++duration) {
        scenario.inputs.push_back({last_step - duration, Button::up, 1});
        if (find_last_step(scenario, options) == last_step) return true;
        scenario.inputs.pop_back();
    }
    return false;
}

/// Appends attack presses that outlast the shortest screen between levels.
void skip_transition(Scenario& scenario) {
    constexpr int press_count = 20;
    for (int index = 0; index < press_count; ++index, scenario.step_count += 2)
        scenario.inputs.push_back({scenario.step_count, Button::attack, 1});
}

}  // namespace

void add_open_water(Layouts& rooms, RandomGenerator& rng) {
    constexpr int first_tile_index = 10, last_tile_index = 29;  // The second and third rows.
    for (const Theme theme : {Theme::jungle, Theme::temple}) {
        std::string layout = rng.choose_element(rooms.of(theme, LayoutSlot::landing));
        layout.at(static_cast<std::size_t>(rng.next_int(first_tile_index, last_tile_index))) = 'w';
        rooms.set(theme, LayoutSlot::landing, {layout});
    }
}

void add_last_step_explosion(Scenario& scenario, const PlayOptions& options, Buttons buttons,
                             RandomGenerator& rng) {
    using enum Button;
    if (!buttons.has(down) || !buttons.has(bomb) || !buttons.has(up)) return;
    Scenario trial = scenario;
    trial.setup.bombs = std::max(trial.setup.bombs, 1);
    trial.step_count = simulated_step_count;
    trial.inputs = {{0, down, 6}, {4, bomb, 1}};
    try {
        std::vector<int> break_steps = find_block_break_steps(trial, options);
        const int first_index = rng.next_int(0, static_cast<int>(break_steps.size()) - 1);
        std::ranges::rotate(break_steps, break_steps.begin() + first_index);
        for (const int break_step : break_steps) {
            if (!add_exit_entry(trial, break_step, options)) continue;
            if (buttons.has(attack)) skip_transition(trial);
            scenario = std::move(trial);
            return;
        }
    } catch (const Unmodelled&) {
        return;  // Keep the scenario unchanged: random input from the exit.
    }
}

}  // namespace plumbline::fuzz
