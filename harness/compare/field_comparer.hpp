#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "compare/extra_fields.hpp"

namespace plumbline {

/// Indexes the two replays of a comparison.
enum ReplaySide : std::uint8_t { expected_side, actual_side };
using ReplayPair = std::array<const Replay*, 2>;
/// Identifies an instance, or the world, on one side.
using InstanceKey = std::pair<ReplaySide, Id>;

/// Compares the fields of two records that `StepComparer` has paired, and records in the filter which fields
/// it compared or skipped.
class FieldComparer {
public:
    /// The comparer adds each type of field that it skips to `gap_descriptions`.
    FieldComparer(ReplayPair replays, const CompareOptions& options, SelectionFilter& filter,
                  std::set<std::string>& gap_descriptions)
        : replays_(replays), options_(options), filter_(filter), gap_descriptions_(gap_descriptions) {}

    /// Records the fields that the current step removes, so that a lenient comparison still requires them.
    void record_removed_fields();
    void mark_fields_omitted(const Record& record);

    /// Records the runner ids of a new pair of instances, or of the controller objects on the current step.
    /// Call both before comparing a variable that may refer to one of those instances.
    void record_runner_ids(const Record& expected, const Record& actual);
    void record_controller_runner_ids();

    std::vector<Difference> find_differences(const Record& expected, const Record& actual);

    std::size_t get_compared_value_count() const { return compared_value_count_; }
    /// Whether any compared value shows more than the existence of its instance, where traces may omit
    /// fields.
    bool has_compared_data() const { return has_compared_data_; }

private:
    bool is_field_removed(InstanceKey key, Name field) const;
    bool is_field_optional(const SelectionFilter::FieldEntry& entry, ReplaySide owner_side) const;
    bool is_field_different(Name object, Name field, Value expected, Value actual, bool is_removed);

    ReplayPair replays_;
    const CompareOptions& options_;
    SelectionFilter& filter_;
    std::set<std::string>& gap_descriptions_;
    RunnerIdMap runner_ids_;
    std::map<InstanceKey, std::set<Name>> removed_fields_;
    std::size_t compared_value_count_ = 0;
    bool has_compared_data_ = false;
};

}  // namespace plumbline
