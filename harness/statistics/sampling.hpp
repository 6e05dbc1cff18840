#pragma once

#include <cstdint>
#include <vector>

#include "formats/scenario/play.hpp"
#include "statistics/level_statistics.hpp"

namespace plumbline {

/// Generates the level of `scenario` for `seed_count` consecutive seeds from `first_seed`, and returns the
/// total frequency of each of `statistics`. Throws the same exceptions as `make_world`.
std::vector<Frequency> sample_statistics(std::span<const Statistic> statistics, const Scenario& scenario,
                                         std::int32_t first_seed, std::size_t seed_count,
                                         const PlayOptions& options, int job_count);

}  // namespace plumbline
