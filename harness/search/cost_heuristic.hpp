#pragma once

#include <cstdint>
#include <optional>

#include "search/distance_map.hpp"
#include "search/moves.hpp"
#include "search/search_state.hpp"

namespace plumbline::search {

struct CostEstimate {
    std::uint64_t cell_key = 0;  ///< The archive keeps only the cheapest state for each key.
    Cost cost = 0;               ///< The estimated remaining cost plus the accumulated cost.
    MoveHints hints{};
};

/// Estimates the cost of reaching the next goal or exit, for states that descend from `start`. Thread-safe.
class CostHeuristic {
public:
    /// `minimizes_steps` raises the cost of each step.
    CostHeuristic(const SearchState& start, bool minimizes_steps, DistanceMapCache& map_cache);

    /// Whether the goal requires leaving this level.
    bool is_targeting_exit() const { return is_targeting_exit_; }

    CostEstimate estimate_cost(const SearchState& state) const;

    /// Returns the net value of the life, supplies and equipment lost since the start.
    Cost compute_resource_loss(const World& world) const;
    /// Returns the resource loss plus the cost of the elapsed steps.
    Cost compute_accumulated_cost(const SearchState& state) const;

private:
    struct TargetEstimate;

    TargetEstimate mark_targets(const World& world, NavigationGrid& grid) const;
    Cost compute_goal_distance_cost(const SearchState& state) const;
    Cost compute_resource_value(const World& world) const;

    DistanceMapCache& map_cache_;
    std::optional<Object> target_object_;  ///< Set only if the level has an instance of the object.
    bool is_targeting_exit_;
    bool minimizes_steps_;
    int first_step_;
    std::optional<Object> initial_held_object_;  ///< The object that the player held at the start.
    Cost initial_resource_value_;
    double initial_goal_distance_;
};

}  // namespace plumbline::search
