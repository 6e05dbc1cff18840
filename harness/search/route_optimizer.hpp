#pragma once

#include "search/explorer.hpp"

namespace plumbline::search {

/// Removes the steps of `segment` without which it still reaches its end with at least the same life and
/// supplies.
void shorten_segment(const SearchState& start, RouteSegment& segment, const SearchBudget& budget);

/// Removes from `route` each press that has no effect, and in the last level each press that the goals do not
/// need.
Route remove_redundant_inputs(const SearchState& start, const Route& route, int job_count);

}  // namespace plumbline::search
