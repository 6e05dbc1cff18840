#include "formats/trace/replay.hpp"

#include <cassert>
#include <ranges>
#include <utility>

namespace plumbline {
namespace {

std::size_t get_undo_index(int step) {
    return static_cast<std::size_t>(step - start_step) % Replay::history_length;
}

}  // namespace

bool Replay::advance() {
    if (!source_.next(next_delta_)) return false;
    std::swap(delta_, next_delta_);
    ++step_;
    if (is_sharing_state() && (state_owner_->step_ != step_ || delta_.dump_level != DumpLevel::everything ||
                               !state_owner_->delta_.has_same_changes(delta_))) {
        const Replay& state_owner = *std::exchange(state_owner_, nullptr);
        assert(state_owner.step_ <= step_);
        state_ = state_owner.step_ == step_ ? state_owner.compute_previous_state() : state_owner.state_;
        undo_logs_ = state_owner.undo_logs_;
    }
    if (!is_sharing_state()) apply_delta();
    if (observer_) observer_();
    return true;
}

void Replay::apply_delta() {
    std::vector<Assignment>& undo_log = undo_logs_[get_undo_index(step_)];
    undo_log.clear();
    state_.apply_delta(delta_, step_ == start_step ? nullptr : &undo_log);
}

bool Replay::next(Delta& delta) {
    if (!advance()) return false;
    delta = delta_;
    return true;
}

Value Replay::get_past_value(Id id, Name field, int steps_ago) const {
    if (step_ - steps_ago < start_step) return {};
    for (int step = step_ - steps_ago + 1; step <= step_; ++step) {
        for (const Assignment& undo_entry : undo_logs_[get_undo_index(step)]) {
            if (undo_entry.id == id && undo_entry.field == field) return undo_entry.value;
        }
    }
    return state_.get_value(id, field);
}

TraceState Replay::compute_previous_state() const {
    if (step_ <= start_step) return {};
    Delta inverse_delta;
    // Iterate in reverse, so that a field that was changed and then destroyed gets its earliest value.
    const std::vector<Assignment>& undo_log = undo_logs_[get_undo_index(step_)];
    for (const Assignment& undo_entry : std::views::reverse(undo_log)) {
        (undo_entry.id == world_id ? inverse_delta.world : inverse_delta.spawn).push_back(undo_entry);
    }
    for_each_instance(delta_.spawn,
                      [&](Id id, auto /*assignments*/) { inverse_delta.destroy.push_back(id); });
    TraceState state = state_;
    state.apply_delta(inverse_delta);
    return state;
}

}  // namespace plumbline
