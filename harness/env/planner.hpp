#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "env/actions.hpp"
#include "env/episode.hpp"
#include "search/solver.hpp"

namespace plumbline::env {

/// Actions that lead an episode to a goal.
struct ActionPlan {
    std::vector<std::int64_t> actions;  ///< In the format of `encode_actions`.
    std::uint64_t final_hash = 0;       ///< The hash of the world after the last action.
};

/// Searches for actions of `type` that last `config.frame_skip` steps, and so overwrites
/// `request.action_space`. The plan has no actions for the screen between levels, which an episode skips.
/// Returns `std::nullopt` if the search reaches a limit, or if the episode would be truncated first.
///
/// Throws `InputError` for an invalid request, and `std::invalid_argument` if `episode` is not running or if
/// the goal lies beyond an exit that ends the episode.
std::optional<ActionPlan> plan_actions(const EpisodeConfig& config, Episode episode, ActionType type,
                                       search::SearchRequest request, const search::SearchLimits& limits,
                                       const search::ProgressCallback& on_progress = {});

}  // namespace plumbline::env
