#include "viewer/excerpt.hpp"

#include <utility>
#include <vector>

#include "formats/scenario/play.hpp"

namespace plumbline {

bool Excerpt::next(Delta& delta) {
    if (!std::exchange(has_started_, true)) {
        skip_to_start(delta);
    } else if (is_truncated() || !read_delta(delta) || is_truncated()) {
        return false;
    }
    delta.draw_calls.reset();
    for (const auto* list : {&delta.spawn, &delta.change}) {
        for (const Assignment& assignment : *list) {
            if (assignment.value.is_name()) names_.insert(assignment.value.get_name());
        }
    }
    return true;
}

bool Excerpt::read_delta(Delta& delta) {
    try {
        if (stop_message_ || !source_.next(delta)) return false;
    } catch (const UnmodelledStepError& stop) {
        stop_message_ = stop.what();
        return false;
    }
    ++step_;
    return true;
}

void Excerpt::skip_to_start(Delta& delta) {
    TraceState state;
    while (step_ < first_step_ - 1 && read_delta(delta)) state.apply_delta(delta);
    if (step_ < first_step_ - 1) state = {};  // The run ended before `first_step_`.
    std::vector<Record> instances;
    instances.reserve(state.get_instance_count());
    for (const Record* instance : state.list_instances()) instances.push_back(*instance);
    compute_delta({}, state.get_world(), instances, delta);
}

}  // namespace plumbline
