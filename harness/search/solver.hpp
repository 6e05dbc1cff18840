#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/scenario/play.hpp"
#include "search/budget.hpp"
#include "search/goal.hpp"

namespace plumbline::search {

/// A task before parsing. docs/solving.md gives the syntax.
struct SearchRequest {
    std::vector<std::string> goals;
    std::vector<std::string> invariants{};
    Buttons allowed_buttons = Buttons::from_bits(~0U);
    ActionSpace action_space{};
};

/// The progress of a search.
struct SearchProgress {
    std::size_t reached_goal_count = 0;
    int level = 0;
    std::int64_t simulated_step_count = 0;
};

struct Solution {
    /// The input scenario with the route appended to its inputs, and with the reached goals and the
    /// invariants in its `expect`.
    Scenario scenario;
    World final_world;
    SearchProgress progress;
    bool is_solved = false;
};

using ProgressCallback = std::function<void(const SearchProgress&)>;

/// Plays `scenario`, and searches from its final state. Throws `InputError` or `UnmodelledStepError`.
Solution solve_scenario(const Scenario& scenario, const SearchRequest& request, const PlayOptions& options,
                        const SearchLimits& limits, const ProgressCallback& on_progress = {});

/// Returns the buttons of each step that lead from `world` to the goals, including the steps between levels,
/// or `std::nullopt` if the search reaches a limit. The windows of facts count steps from `world`. Throws
/// `InputError`.
std::optional<std::vector<Buttons>> solve_world(const World& world, const SearchRequest& request,
                                                const SearchLimits& limits,
                                                const ProgressCallback& on_progress = {});

}  // namespace plumbline::search
