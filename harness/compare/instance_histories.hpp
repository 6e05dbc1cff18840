#pragma once

#include <cstdint>
#include <unordered_map>

#include "compare/filter.hpp"
#include "formats/trace/state.hpp"

namespace plumbline {

/// Hashes the history of each paired instance of the actual side: its position and its compared fields on
/// every step. Instances with equal hashes have been indistinguishable, so only they may exchange partners.
class InstanceHistories {
public:
    explicit InstanceHistories(SelectionFilter& filter) : filter_(filter) {}

    /// Adds the state of `actual` on `step`, restricted to the fields that its partner `expected` has.
    void record_state(int step, const Record& expected, const Record& actual);
    void remove_instance(Id actual_id) { hashes_.erase(actual_id); }

    /// An instance with no recorded state has a unique hash.
    std::uint64_t get_hash(Id actual_id) const;

private:
    struct Hashes {
        std::uint64_t history = 0, last_state = 0;
    };

    SelectionFilter& filter_;
    std::unordered_map<Id, Hashes> hashes_;
};

}  // namespace plumbline
