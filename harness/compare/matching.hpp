#pragma once

#include <functional>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// Unpaired instances of one object. Each matching method calls `on_pair` for every new pair, and removes the
/// pair from the lists.
struct MatchCandidates {
    using PairCallback = std::function<void(const Record& expected, const Record& actual)>;
    using PairPredicate = std::function<bool(const Record& expected, const Record& actual)>;

    std::vector<const Record*> expected, actual;

    /// Pairs each expected instance with the nearest actual instance that satisfies `is_compatible` and is
    /// within `max_distance` on both axes.
    void match_by_position(double max_distance, const PairPredicate& is_compatible,
                           const PairCallback& on_pair);
    /// Pairs each instance of the shorter list with the nearest remaining instance of the other list.
    void match_nearest(const PairCallback& on_pair);
    /// Pairs the instances that have the same index in both lists.
    void match_in_order(const PairCallback& on_pair);

    bool can_match() const { return !expected.empty() && !actual.empty(); }
};

}  // namespace plumbline
