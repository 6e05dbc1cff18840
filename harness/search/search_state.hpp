#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/world.hpp"
#include "search/goal.hpp"

namespace plumbline::search {

/// The buttons of each step.
using Route = std::vector<Buttons>;

/// Whether the player has entered an exit, and no button matters until the level ends.
bool is_entering_exit(const InstanceState& player);

enum class SearchStatus : std::uint8_t {
    running,
    goal_reached,  ///< The step reached a goal.
    level_left,    ///< The step left the level without reaching a goal.
    /// Death, a violated invariant, an expired goal window, an unmodelled step, or an input that is outside
    /// the action space.
    failed,
};

/// A world and its progress in a task. A copy is a snapshot. The task must outlive it.
class SearchState {
public:
    /// Starts from `world` and plays `initial_route`, during which invariants count events and no goal is
    /// reached. Throws `Unmodelled`.
    SearchState(const SearchTask& task, World world, std::span<const Buttons> initial_route);

    SearchStatus advance_step(Buttons buttons);

    const SearchTask& get_task() const { return *task_; }
    const World& get_world() const { return world_; }
    int get_step_count() const { return step_count_; }

    /// Returns the buttons that the next step must repeat, if the last step did not complete an action.
    std::optional<Buttons> get_unfinished_action() const {
        return remaining_action_steps_ > 0 ? std::optional(last_buttons_) : std::nullopt;
    }

    struct GoalWindow {
        int first_step, last_step;  ///< A window in which the goal holds, ending on the step that reached it.
    };
    /// Returns one window for each goal that has been reached.
    std::span<const GoalWindow> get_goal_windows() const { return goal_windows_; }
    bool is_complete() const { return goal_windows_.size() == task_->goals.size(); }
    /// Returns the next goal, or the last if all are reached.
    const Goal& get_goal() const;
    /// Returns the absolute difference between the goal's operand and its constant.
    std::optional<double> compute_goal_distance() const;

private:
    bool advance_action(Buttons buttons);
    bool check_invariants(int step);
    bool check_goal(int step, bool has_left_level);
    void update_door_state();

    const SearchTask* task_;
    World world_;
    int step_count_ = 0;
    int remaining_action_steps_ = 0;
    Buttons last_buttons_;
    std::vector<GoalWindow> goal_windows_;
    WorldMonitor goal_monitor_;
    std::vector<WorldMonitor> invariant_monitors_;
    bool is_at_door_ = false;  ///< Whether the player last entered the goal's exit object.
};

}  // namespace plumbline::search
