#pragma once

#include <array>
#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "compare/compare.hpp"
#include "compare/field_comparer.hpp"
#include "compare/instance_histories.hpp"
#include "compare/matching.hpp"

namespace plumbline {

/// Compares two replays step by step, and maintains their instance pairs and current differences. It examines
/// only instances that changed since the last compared step.
class StepComparer {
public:
    /// No instances are paired while `actual` shares the state of `expected`.
    StepComparer(const Replay& expected, const Replay& actual, const CompareOptions& options,
                 SelectionFilter& filter);

    /// Processes the step that both replays have just reached. Returns whether both have data to compare.
    bool compare_step();

    /// Whether both sides have the last step, with its instances if the options select any.
    bool is_step_complete() const { return is_step_complete_; }
    /// The first step that is incomplete on both sides.
    std::optional<int> get_first_shared_gap() const { return first_shared_gap_; }

    bool is_match() const { return current_differences_.empty(); }
    /// Returns the current differences in priority order.
    std::vector<Difference> list_differences() const;
    /// Returns the changes that the last step made to the pairs and the differences.
    const ComparisonUpdate& get_update() const { return update_; }

    bool has_compared_values() const { return has_compared_values_ || field_comparer_.has_compared_data(); }
    /// Whether a side has omitted all instances of any step.
    bool has_gap() const { return has_gap_; }
    /// Returns a description of each type of data that the sources have omitted so far.
    const std::set<std::string>& get_gap_descriptions() const { return gap_descriptions_; }

private:
    using CandidatesByObject = std::map<Name, MatchCandidates>;
    /// The members of pairs that no longer match, keyed by the hash of their history.
    using CandidatesByHistory = std::map<std::uint64_t, MatchCandidates>;

    void pair_identical_instances();
    DumpLevel get_compared_dump_level() const;
    void record_end_of_play(DumpLevel dump_level);
    void record_dirty_instances(DumpLevel dump_level);
    void record_gap(DumpLevel dump_level);

    void compare_instances();
    void recheck_pair(Id expected_id, Id actual_id, CandidatesByHistory& candidate_groups);
    void add_candidate(ReplaySide side, const Record* record, MatchCandidates& candidates);
    void update_history(Id actual_id);
    void match_candidates(MatchCandidates& candidates);
    void match_with_unpaired(Name object, MatchCandidates& new_instances);

    const Record* find_compared_instance(ReplaySide side, Id id);
    std::optional<Id> find_paired_id(ReplaySide side, Id id) const;
    void pair_instances(const Record& expected, const Record& actual);
    void unpair_instance(ReplaySide side, Id id);

    std::vector<Difference> find_differences(InstanceKey key);
    std::vector<Difference> find_world_differences();
    void update_differences(InstanceKey key, std::vector<Difference> current);

    ReplayPair replays_;
    const CompareOptions& options_;
    SelectionFilter& filter_;
    const bool compares_instances_;
    const MatchCandidates::PairCallback pair_callback_;
    Pairing pairing_;
    bool was_sharing_state_ = false;
    bool includes_deactivated_ = true;
    bool has_gap_ = false;
    bool has_compared_values_ = false;
    bool is_step_complete_ = true;
    bool was_step_skipped_ = false;
    bool is_from_boot_ = false;  ///< No room ends a run from boot.
    /// The world's fields keep their values when play ends. A trace that skips that step lacks those values.
    bool has_play_ended_in_gap_ = false;
    std::optional<int> first_shared_gap_;
    InstanceHistories histories_;

    std::array<std::vector<Id>, 2> dirty_ids_;
    std::array<std::unordered_map<Id, Id>, 2> paired_ids_;
    std::array<std::map<Name, std::set<Id>>, 2> unpaired_ids_;  ///< The ids of unpaired instances, by object.
    std::vector<InstanceKey> pending_keys_;
    /// The world and paired instances use the expected side's id.
    std::map<InstanceKey, std::vector<Difference>> current_differences_;
    ComparisonUpdate update_;
    std::set<std::string> gap_descriptions_;
    FieldComparer field_comparer_{replays_, options_, filter_, gap_descriptions_};
};

}  // namespace plumbline
