#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "formats/trace/delta.hpp"
#include "fuzz/scenario_kind.hpp"

namespace plumbline::fuzz {

/// Each scenario counts as exactly one of exact, differing, unplayable, fatal and unmodelled.
struct FuzzStatistics {
    struct Counts {
        int scenario_count = 0;
        int exact_count = 0;          ///< Scenarios that are exact or fatal.
        std::int64_t step_count = 0;  ///< Steps on which both sides matched.
    };
    using CountsByCause = std::map<std::string, int>;

    std::uint64_t seed_count = 0;  ///< Seeds that were run on the engine.
    std::size_t feature_count = 0;
    Counts totals;
    std::map<ScenarioKind, Counts> by_kind;
    std::map<std::string, std::int64_t, std::less<>> steps_by_room;  ///< Matched steps of runs from boot.
    int exact_count = 0;
    CountsByCause differing;   ///< Keyed by the first differing field.
    CountsByCause unplayable;  ///< Keyed by the target's error message.
    CountsByCause fatal;       ///< Exact up to a step on which the original fails and the engine stops.
    CountsByCause unmodelled;  ///< Exact up to any other stop.

    void add_scenario(ScenarioKind kind, int matched_step_count, bool is_exact);
    /// Adds each of the first `matched_step_count` steps of `run` to the room in which the step begins.
    /// Ignores a run whose start has no room.
    void add_room_steps(std::span<const Delta> run, int matched_step_count);
    int get_failure_count() const;
    std::string format_summary() const;
};

}  // namespace plumbline::fuzz
