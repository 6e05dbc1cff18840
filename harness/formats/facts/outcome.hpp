#pragma once

#include <optional>

#include "formats/trace/state.hpp"
#include "plumbline/world.hpp"

namespace plumbline {

/// Derives the outcome of each step from room changes and the player's `dead` field. A trace has no outcome
/// field.
class OutcomeTracker {
public:
    StepOutcome get_outcome() const { return outcome_; }

    /// Call this for the start and for each step, after `delta` has produced `state`.
    void apply_step(const Delta& delta, const TraceState& state);

private:
    StepOutcome compute_outcome_from_boot(const TraceState& state) const;

    StepOutcome outcome_ = StepOutcome::playing;
    std::optional<bool> is_from_boot_;  ///< Set at the start, which has a room only in a run from boot.
    std::optional<Id> player_id_;       ///< The player that was created last.
};

/// Returns the name of `outcome` as a fact operand.
Value get_outcome_value(StepOutcome outcome);

}  // namespace plumbline
