#pragma once

#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// Applies the deltas of a source to a full state, and keeps a short history of earlier values. It is also a
/// source that forwards each delta.
class Replay final : public DeltaSource {
public:
    /// The maximum `steps_ago` for `get_past_value`.
    static constexpr int history_length = 5;

    explicit Replay(DeltaSource& source) : source_(source) {}

    /// Advances to the start on the first call, and by one step on each later call. At the end of the source,
    /// returns false and leaves the state unchanged.
    bool advance();

    bool next(Delta& delta) override;
    SourceCoverage get_coverage() const override { return source_.get_coverage(); }

    /// Sets the callback that runs after each advance, replacing any earlier callback.
    void set_observer(std::function<void()> observer) { observer_ = std::move(observer); }

    /// Skips state updates while each delta is complete and has the changes of `state_owner`, whose state
    /// is then copied. Call before either replay advances; on each step, `state_owner` must advance first.
    void share_state_with(const Replay& state_owner) { state_owner_ = &state_owner; }
    /// While this is true, `get_state` returns an empty state.
    bool is_sharing_state() const { return state_owner_ != nullptr; }

    /// Returns the current step, which is `start_step` at the start.
    int get_step() const { return step_; }
    const TraceState& get_state() const { return state_; }
    /// Returns the delta of the last successful `advance`.
    const Delta& get_delta() const { return delta_; }

    /// Returns the value of `field` `steps_ago` steps earlier, from 0 to `history_length`. The value is
    /// absent if the instance did not exist then.
    Value get_past_value(Id id, Name field, int steps_ago) const;
    /// Returns the state one step earlier, which is empty at the start. Copies the state, so avoid calling it
    /// on every step.
    TraceState compute_previous_state() const;

private:
    void apply_delta();

    DeltaSource& source_;
    std::function<void()> observer_;
    const Replay* state_owner_ = nullptr;
    int step_ = start_step - 1;
    Delta delta_;
    Delta next_delta_;
    TraceState state_;
    std::array<std::vector<Assignment>, history_length> undo_logs_;
};

}  // namespace plumbline
