#include "fuzz/dry_run.hpp"

#include <algorithm>

namespace plumbline::fuzz {
namespace {

constexpr int steps_after_death = 20, max_game_over_wait_steps = 100;

/// Appends the start and each step to `deltas`, until play ends or `length` trims the run.
void collect_deltas(Deltas& deltas, EngineSource& engine, DryRunLength length) {
    std::optional<std::ptrdiff_t> size_at_death;
    for (Delta delta; engine.next(delta);) {
        deltas.push_back(delta);
        if (engine.get_world().over()) return;
        if (length == DryRunLength::full || engine.get_world().outcome() != StepOutcome::dead) continue;
        size_at_death = size_at_death.value_or(std::ssize(deltas));
        if (std::ssize(deltas) == *size_at_death + max_game_over_wait_steps) break;
    }
    if (size_at_death) deltas.resize(std::min(std::ssize(deltas), *size_at_death + steps_after_death));
}

}  // namespace

DryRun perform_dry_run(Scenario scenario, const PlayOptions& options, DryRunLength length) {
    DryRun dry_run;
    try {
        EngineSource engine(scenario, {options.game_path, scenario.has_draw_calls});
        collect_deltas(dry_run.deltas, engine, scenario.boot ? DryRunLength::full : length);
    } catch (const UnmodelledStepError& stop) {
        dry_run.stop = {stop.get_feature(), scenario};
        truncate_scenario(dry_run.stop->scenario, stop.get_step() + 1);
    }
    truncate_scenario(scenario, std::max(0, static_cast<int>(dry_run.deltas.size()) - 1));
    dry_run.scenario = std::move(scenario);
    return dry_run;
}

void truncate_scenario(Scenario& scenario, int step_count) {
    scenario.step_count = step_count;
    scenario.inputs = merge_presses(scenario.inputs, step_count);
    std::erase_if(scenario.events, [&](const TimedEvent& event) { return event.step >= step_count; });
}

}  // namespace plumbline::fuzz
