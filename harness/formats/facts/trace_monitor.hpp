#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "formats/facts/evaluation.hpp"

namespace plumbline {

/// A set of fields: bit n represents the standard field with index n, and the next bit every other field.
using FieldMask = std::uint64_t;
static_assert(standard_fields.size() < 64);

constexpr FieldMask make_field_mask(Name field) {
    return FieldMask{1} << (field.is_standard() ? field.get_index() : standard_fields.size());
}

/// The current step of a trace.
struct StepContext {
    const Replay& replay;
    StepOutcome outcome;
};

/// Evaluates one fact incrementally on a trace. The caller reports each instance that changes, so the monitor
/// never scans the state.
class TraceMonitor {
public:
    explicit TraceMonitor(const Fact& fact);

    const Fact& get_fact() const { return *fact_; }
    bool is_decided() const { return is_decided_; }
    /// Whether the fact reads any field in `fields`.
    bool depends_on(FieldMask fields) const { return (fields & dependencies_) != 0; }

    void on_change(const Record& instance);
    void on_spawn(const Record& instance, bool is_room_change);
    void on_destroy(Id id, bool is_room_change);

    /// Call this after the step's instance events: on the step before the window, on the window's first and
    /// last steps, and on each step between them that changed a dependency.
    void evaluate_step(const StepContext& context);

    /// Returns the result. The run must have ended, or the fact must be decided.
    FactResult finish_evaluation(const StepContext& context);

private:
    struct View;

    /// Updates `satisfying_ids_` and `candidate_ids_`, and returns whether the fact selects `instance`.
    bool classify_instance(const Record& instance);
    bool is_candidate(const Record& instance, bool is_selected) const;
    /// Whether a player satisfies the condition of a `held` fact.
    bool evaluate_held_item(const TraceState& state) const;
    void close_window(const StepContext& context);
    std::string format_actual(const StepContext& context) const;
    void set_result(Decision decision, const std::string& actual);

    const Fact* fact_;
    FieldMask dependencies_;
    FactResult result_;
    InstanceSelection<std::set<Id>> selection_;
    std::set<Id> satisfying_ids_;  ///< The selected instances that satisfy the fact's condition.
    std::set<Id> candidate_ids_;   ///< The instances that could violate the fact, while `needs_candidate_`.
    bool needs_candidate_;  ///< The fact would hold without instances, and its window has had none yet.
    bool was_true_ = false;
    bool is_decided_ = false;
};

}  // namespace plumbline
