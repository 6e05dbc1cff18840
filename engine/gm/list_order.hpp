#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gm/activation_plan.hpp"
#include "gm/binary_serializer.hpp"
#include "gm/instance.hpp"

namespace plumbline::gm {

/// The order of the runner's instance list, stored as a sort key in each instance instead of as a list.
///
/// New and reactivated instances are appended to the list, and each draw stage sorts the list stably by
/// descending depth. Instances appended before the last sort are therefore ordered by depth and then by
/// sequence number, and the rest by sequence number. All instances that one exemption reactivates in every
/// step share one sequence number and keep their relative order in `ListRank::tiebreak`, so no step has to
/// update them.
///
/// Events and queries read an index of the list, which the runner rebuilds only when an instance is
/// activated, deactivated or removed. The index can be one sort out of date, so the previous position of each
/// instance that a sort moves is saved.
class ListOrder {
public:
    struct Key {
        std::uint64_t position;
        std::int32_t tiebreak;

        constexpr bool operator==(const Key&) const = default;
        constexpr std::strong_ordering operator<=>(const Key& other) const {
            return position != other.position ? position <=> other.position : tiebreak <=> other.tiebreak;
        }
    };

    /// Returns the sort key in the active list or, for an inactive instance, in the inactive list.
    Key get_list_key(const Instance& instance) const {
        if (instance.activation_state == ActivationState::inactive) return {instance.rank.sequence, 0};
        return make_key(instance, instance.rank, instance.sorted_depth, sorted_until_);
    }
    Key get_index_key(const Instance& instance) const {
        if (!instance.has_stale_index) [[likely]]
            return make_key(instance, instance.rank, instance.sorted_depth, indexed_until_);
        const SavedPosition& saved =
            *std::ranges::find(saved_positions_, instance.serial, &SavedPosition::serial);
        return make_key(instance, saved.rank, saved.depth, indexed_until_);
    }

    /// Optimised for `instances` that are already sorted, which is the usual case.
    void sort_by_index(std::span<Instance*> instances) const {
        if (instances.size() < 2) return;
        const auto get_key = [&](const Instance* instance) { return get_index_key(*instance); };
        Key last{0, INT32_MIN};
        for (const Instance* instance : instances) {
            const Key key = get_key(instance);
            if (key < std::exchange(last, key)) return void(std::ranges::sort(instances, {}, get_key));
        }
    }

    /// Returns the key of a sorted instance that is not exempt.
    static constexpr Key make_sorted_key(int depth, ListRank rank) {
        return {static_cast<std::uint64_t>(INT16_MAX - depth) << 32U | rank.sequence, rank.tiebreak};
    }

    /// Returns a rank after that of every instance, which no later instance precedes.
    ListRank get_end_rank() const { return {last_sequence_, INT32_MAX}; }
    /// Like `get_end_rank`, but each call returns a later rank.
    ListRank make_end_rank() { return {last_sequence_, ++max_tiebreak_}; }
    /// Returns a rank after that of the instances that `exemption` last reactivated.
    ListRank get_exemption_rank(std::size_t exemption) const {
        return {exempt_sequences_[exemption], INT32_MAX};
    }

    /// Also orders inactive instances, by time of deactivation.
    void move_to_end(Instance& instance) { instance.rank = {++last_sequence_, 0}; }
    void move_exempt_to_end(std::size_t exemption) { exempt_sequences_[exemption] = ++last_sequence_; }

    bool was_appended_since_sort(const Instance& instance) const {
        return get_sequence(instance, instance.rank) > sorted_until_;
    }
    bool precedes_exempt_instances(const Instance& instance) const {
        return instance.rank.sequence < exempt_sequences_[instance.exemption];
    }

    /// Moves `instance` first or last among the instances of its depth that share its sequence number or
    /// precede the last sort.
    void move_to_front_of_ties(Instance& instance) { instance.rank = {0, --min_tiebreak_}; }
    void move_to_back_of_ties(Instance& instance) { instance.rank = {sorted_until_, ++max_tiebreak_}; }

    /// Copies the sequence number of its exemption to an instance that stops being exempt.
    void keep_exempt_sequence(Instance& instance) {
        instance.rank.sequence = exempt_sequences_[instance.exemption];
        if (instance.has_stale_index)
            std::ranges::find(saved_positions_, instance.serial, &SavedPosition::serial)->rank.sequence =
                instance.rank.sequence;
    }

    /// Must be called before a sort moves `instance`.
    void save_index_position(Instance& instance) {
        if (!instance.has_stale_index)
            saved_positions_.push_back(
                {instance.serial, instance.slot, instance.sorted_depth, instance.rank});
        instance.has_stale_index = true;
    }
    void mark_sorted() { sorted_until_ = last_sequence_; }

    /// Calls `visit` with the handle of each instance whose index position was stale. Returns whether a sort
    /// has happened since the previous call.
    template <class Visitor>
    bool mark_indexed(Visitor visit) {
        for (const SavedPosition& saved : saved_positions_) visit(Handle{saved.slot, saved.serial});
        saved_positions_.clear();
        return std::exchange(indexed_until_, sorted_until_) != sorted_until_;
    }

    bool is_near_overflow() const { return last_sequence_ > 2'000'000'000; }

    void serialize(BinarySerializer& serializer) {
        serializer(last_sequence_, sorted_until_, indexed_until_, min_tiebreak_, max_tiebreak_,
                   exempt_sequences_, saved_positions_);
    }

private:
    struct SavedPosition {
        Serial serial;
        Slot slot;
        std::int16_t depth;
        ListRank rank;
    };

    std::uint32_t get_sequence(const Instance& instance, ListRank rank) const {
        return instance.activation_state == ActivationState::exempt ? exempt_sequences_[instance.exemption]
                                                                    : rank.sequence;
    }

    Key make_key(const Instance& instance, ListRank rank, int depth, std::uint32_t sorted_until) const {
        const std::uint64_t sequence = get_sequence(instance, rank);
        const auto inverted_depth = static_cast<std::uint64_t>(INT16_MAX - depth);
        constexpr std::uint64_t unsorted = std::uint64_t{1} << 48U;
        return {sequence > sorted_until ? unsorted | sequence << 16U | inverted_depth
                                        : inverted_depth << 32U | sequence,
                rank.tiebreak};
    }

    std::uint32_t last_sequence_ = 0, sorted_until_ = 0, indexed_until_ = 0;
    std::int32_t min_tiebreak_ = 0, max_tiebreak_ = 0;
    std::array<std::uint32_t, max_exemptions> exempt_sequences_{};
    std::vector<SavedPosition> saved_positions_;
};

}  // namespace plumbline::gm
