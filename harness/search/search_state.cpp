#include "search/search_state.hpp"

#include <algorithm>
#include <utility>

namespace plumbline::search {

bool is_entering_exit(const InstanceState& player) {
    static const Sprite exit_sprite = sprite_named("sPExit").value_or(Sprite{});
    return player.sprite == exit_sprite;
}

SearchState::SearchState(const SearchTask& task, World world, std::span<const Buttons> initial_route)
    : task_(&task), world_(std::move(world)), goal_monitor_(task.goals.front().predicate, world_, 0) {
    for (const WorldPredicate& invariant : task.invariants)
        invariant_monitors_.emplace_back(invariant, world_, 0);
    for (const Buttons buttons : initial_route) {
        world_.step(buttons);
        for (WorldMonitor& monitor : invariant_monitors_) monitor.evaluate_step(world_, step_count_);
        ++step_count_;
    }
    goal_monitor_ = WorldMonitor(task.goals.front().predicate, world_, step_count_);
}

const Goal& SearchState::get_goal() const {
    return task_->goals[std::min(goal_windows_.size(), task_->goals.size() - 1)];
}

std::optional<double> SearchState::compute_goal_distance() const {
    return get_goal().predicate.compute_distance(world_, goal_monitor_.get_event_count());
}

SearchStatus SearchState::advance_step(Buttons buttons) {
    const int step = step_count_++;
    const bool was_playing = world_.outcome() == StepOutcome::playing;
    if (was_playing && !advance_action(buttons)) return SearchStatus::failed;
    if (was_playing && get_goal().door) update_door_state();
    StepOutcome outcome{};
    try {
        outcome = world_.step(buttons);
    } catch (const Unmodelled&) {
        return SearchStatus::failed;
    }
    if (outcome != StepOutcome::playing) remaining_action_steps_ = 0;
    const bool has_left_level =
        was_playing && (outcome == StepOutcome::between_levels || outcome == StepOutcome::won);
    const bool has_ended = outcome == StepOutcome::dead || world_.over();
    if (step_count_ > max_steps || !check_invariants(step)) return SearchStatus::failed;
    if (is_complete()) return SearchStatus::running;

    if (check_goal(step, has_left_level)) {
        goal_windows_.push_back(
            {get_goal().predicate.get_fact().counts_events() ? goal_monitor_.get_first_counted_step() : step,
             step});
        if (is_complete()) return SearchStatus::goal_reached;
        goal_monitor_ = WorldMonitor(get_goal().predicate, world_, step_count_);
        return has_ended ? SearchStatus::failed : SearchStatus::goal_reached;
    }
    if (has_ended || step >= get_goal().predicate.get_fact().last_step.value_or(max_steps))
        return SearchStatus::failed;
    return has_left_level ? SearchStatus::level_left : SearchStatus::running;
}

/// Returns whether the action space allows `buttons` on this step.
bool SearchState::advance_action(Buttons buttons) {
    if (remaining_action_steps_ > 0) {
        --remaining_action_steps_;
        return buttons == last_buttons_;
    }
    remaining_action_steps_ = task_->action_space.get_duration() - 1;
    last_buttons_ = buttons;
    return task_->action_space.contains(buttons);
}

bool SearchState::check_invariants(int step) {
    for (WorldMonitor& monitor : invariant_monitors_) {
        if (monitor.evaluate_step(world_, step) == Decision::violated) return false;
    }
    return true;
}

bool SearchState::check_goal(int step, bool has_left_level) {
    const Decision decision = goal_monitor_.evaluate_step(world_, step);
    // A room change destroys every instance, which must not satisfy a goal such as `-oBat`.
    if (has_left_level && get_goal().predicate.get_fact().counts_events()) {
        goal_monitor_.restart_event_count(step + 1);
        return false;
    }
    return decision == Decision::satisfied && (!get_goal().door || is_at_door_);
}

void SearchState::update_door_state() {
    const InstanceState player = world_.player();
    if (!is_entering_exit(player)) return;
    thread_local std::vector<InstanceState> doors;
    world_.instances_of(get_goal().door.value_or(Object{}), doors);
    is_at_door_ = std::ranges::any_of(doors, [&](const InstanceState& door) {
        const auto is_within = [&](Field axis) {
            return player[axis] >= door[axis] && player[axis] < door[axis] + ground_cell_size;
        };
        return is_within(Field::x) && is_within(Field::y);
    });
}

}  // namespace plumbline::search
