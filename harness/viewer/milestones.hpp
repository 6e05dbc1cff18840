#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// Forwards the deltas of a source, and records the steps that the timeline marks: room changes, and the
/// creation, destruction or damage of instances other than particles.
class MilestoneCollector final : public DeltaSource {
public:
    /// `initial_step` is the step number of the start state of `source`.
    MilestoneCollector(DeltaSource& source, int initial_step)
        : source_(source), step_(initial_step), start_step_(initial_step) {}

    bool next(Delta& delta) override;

    /// Returns the `milestones` member of `SideData` in page/data.d.ts.
    nlohmann::ordered_json to_json() const;

private:
    DeltaSource& source_;
    TraceState state_;
    int step_, start_step_;
    std::set<int> creation_steps_, destruction_steps_, damage_steps_;
    std::vector<int> room_change_steps_;
};

}  // namespace plumbline
