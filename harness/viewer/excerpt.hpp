#pragma once

#include <optional>
#include <set>
#include <string>

#include "formats/trace/state.hpp"

namespace plumbline {

/// A source of up to `max_step_count` consecutive steps of `source`. Its start is the state before
/// `first_step`. It ends early if the engine stops at an unmodelled feature. It has no draw calls.
class Excerpt final : public DeltaSource {
public:
    Excerpt(DeltaSource& source, int first_step, int max_step_count)
        : source_(source), first_step_(first_step), last_step_(first_step + max_step_count - 1) {}

    bool next(Delta& delta) override;

    /// Returns the object and sprite names in the deltas returned so far.
    const std::set<Name>& get_names() const { return names_; }
    /// Returns the last step that was read from the underlying source.
    int get_step() const { return step_; }
    /// Whether the underlying source continues after the excerpt's last step.
    bool is_truncated() const { return step_ > last_step_; }
    const std::optional<std::string>& get_stop_message() const { return stop_message_; }

private:
    bool read_delta(Delta& delta);
    void skip_to_start(Delta& delta);

    DeltaSource& source_;
    int first_step_, last_step_;
    int step_ = start_step - 1;
    bool has_started_ = false;
    std::set<Name> names_;
    std::optional<std::string> stop_message_;
};

}  // namespace plumbline
