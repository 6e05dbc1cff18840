#include "viewer/milestones.hpp"

#include <nlohmann/json.hpp>

#include "inspect/events.hpp"
#include "inspect/role.hpp"

namespace plumbline {

bool MilestoneCollector::next(Delta& delta) {
    static const Name explosion("oExplosion"), rope("oRope");
    if (!source_.next(delta)) return false;
    for (const Event& event : step_ == start_step_ ? std::vector<Event>() : extract_events(state_, delta)) {
        if (event.type == Event::Type::room) {
            room_change_steps_.push_back(step_);
        } else if (event.type == Event::Type::changed) {
            if (event.is_damage()) damage_steps_.insert(step_);
        } else if (event.object == explosion ||
                   (event.object != rope && get_object_role(event.object) != Role::other)) {
            (event.type == Event::Type::created ? creation_steps_ : destruction_steps_).insert(step_);
        }
    }
    state_.apply_delta(delta);
    ++step_;
    return true;
}

nlohmann::ordered_json MilestoneCollector::to_json() const {
    return {{"rooms", room_change_steps_},
            {"made", creation_steps_},
            {"destroyed", destruction_steps_},
            {"hurt", damage_steps_}};
}

}  // namespace plumbline
