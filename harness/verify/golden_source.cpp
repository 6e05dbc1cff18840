#include "verify/golden_source.hpp"

#include <vector>

namespace plumbline {

GoldenSource::GoldenSource(const std::filesystem::path& golden, const Scenario& scenario) : reader_(golden) {
    if (scenario.source_replay) clip_step_count_ = scenario.step_count;
}

bool GoldenSource::next(Delta& delta) {
    if (next_step_ == clip_step_count_) {
        while (reader_.next(delta)) {
        }
        return false;
    }
    ++next_step_;
    return reader_.next(delta);
}

bool StandardFieldSource::next(Delta& delta) {
    if (!source_.next(delta)) return false;
    const auto is_extra = [](const Assignment& assignment) {
        return is_extra_field(assignment.field, assignment.id == world_id);
    };
    for (std::vector<Assignment>* assignments : {&delta.world, &delta.change, &delta.spawn})
        std::erase_if(*assignments, is_extra);
    return true;
}

}  // namespace plumbline
