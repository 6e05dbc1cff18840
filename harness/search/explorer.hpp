#pragma once

#include <cstdint>
#include <optional>

#include "search/budget.hpp"
#include "search/distance_map.hpp"
#include "search/search_state.hpp"

namespace plumbline::search {

/// Part of a route, and the state at its end.
struct RouteSegment {
    Route route;
    SearchState end_state;
};

struct ExplorationResult {
    /// The cheapest segment found that reaches the next goal, or else leaves the level.
    std::optional<RouteSegment> arrival;
    RouteSegment
        best_partial;  ///< The segment with the lowest estimated cost, for use if there is no `arrival`.
};

/// Searches one level with Go-Explore: it archives the cheapest state of each coarse cell, selects cells by
/// cost and visit count, and plays random moves from them. It stops after `stall_step_limit` steps without
/// progress.
ExplorationResult explore_level(const SearchState& start, std::uint64_t seed, std::int64_t stall_step_limit,
                                DistanceMapCache& map_cache, SearchBudget& budget);

}  // namespace plumbline::search
