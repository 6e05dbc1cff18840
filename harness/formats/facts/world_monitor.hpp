#pragma once

#include <cstddef>
#include <flat_set>
#include <optional>
#include <span>
#include <vector>

#include "formats/facts/evaluation.hpp"
#include "plumbline/world.hpp"

namespace plumbline {

/// Evaluates the predicate of a fact against a `World`, without a trace. It is immutable and thread-safe.
class WorldPredicate {
public:
    /// Throws `InputError` if `fact` has a filter on `id`, which exists only in a trace, or needs a
    /// recording.
    explicit WorldPredicate(Fact fact);

    const Fact& get_fact() const { return fact_; }

    /// `event_count` is the operand of a `+` or `-` fact.
    bool is_true_in(const World& world, std::size_t event_count = 0) const;

    /// Returns the smallest absolute difference between a compared number and the fact's constant, or
    /// `std::nullopt` if the fact compares no number in `world`.
    std::optional<double> compute_distance(const World& world, std::size_t event_count) const;

    /// Whether `object` is the fact's object or a member of its family.
    bool matches_object(Object object) const { return object_mask_[static_cast<std::size_t>(object)]; }
    /// Whether `instance` matches the fact's object and filters.
    bool matches_instance(const InstanceState& instance) const;

private:
    struct View;

    /// Returns the matching instances in unspecified order. The span is valid until this thread's next call.
    std::span<const InstanceState> select_instances(const World& world) const;

    Fact fact_;
    std::optional<Object> object_;
    bool is_player_;
    std::vector<bool> object_mask_;  ///< Indexed by `Object`.
};

/// Evaluates one fact on the successive steps of a `World`. A copy is a snapshot. The predicate must outlive
/// the monitor.
class WorldMonitor {
public:
    /// `next_step` is the step that `world` plays next.
    WorldMonitor(const WorldPredicate& predicate, const World& world, int next_step);

    /// Call this after `world` has played each `step`. A `+` or `-` fact is decided on its event count so
    /// far.
    Decision evaluate_step(const World& world, int step);

    std::size_t get_event_count() const { return selection_.get_event_count(); }
    int get_first_counted_step() const { return first_counted_step_; }
    /// Resets the event count, and counts again from `step`.
    void restart_event_count(int step);

private:
    void apply_last_changes(const World& world);

    const WorldPredicate* predicate_;
    /// The live instances of the fact's objects. `StepChanges` does not distinguish a spawn from a change.
    std::flat_set<Serial> known_serials_;
    InstanceSelection<std::flat_set<Serial>> selection_;  ///< Maintained only for a `+` or `-` fact.
    int first_counted_step_;
    bool was_true_ = false;
};

}  // namespace plumbline
