// Putting instances to sleep, and waking them.
#include <utility>

#include "gm/room.hpp"

namespace plumbline::gm {
namespace {

/// Whether the animation stage changes the frame of `instance` or runs its Animation End event.
bool is_animating(const Instance& instance) {
    const int frame_count = get_properties(instance.sprite).frame_count;
    const double frame = instance.frame.to_double(), speed = instance.frame_speed.to_double();
    if (speed == 0) return frame >= frame_count;
    return instance.has_animation_end || frame != 0 || speed != frame_count;
}

}  // namespace

void Room::put_to_sleep(Instance& instance, const Box& box, WakeEvents events) {
    const bool is_dynamic = !terrain_objects.contains(instance.object);
    SleepIndex::SubsetFlags subsets{};
    subsets[SleepIndex::all] = subsets[SleepIndex::new_in_this_step] = true;
    subsets[SleepIndex::waiting_for_terrain] = events.terrain_change;
    subsets[SleepIndex::waiting_for_view] = events.view_entry;
    subsets[SleepIndex::animating] = instance.is_animated && is_animating(instance);
    subsets[SleepIndex::dynamic] = subsets[SleepIndex::new_since_plan] = is_dynamic;
    sleep_index_.add(instance, box, subsets);
    active_index_.mark_asleep(instance);
}

void Room::end_sleep(Instance& instance) {
    sleep_index_.remove(instance);
    active_index_.mark_awake(instance);
}

void Room::wake_all_instances() {
    sleep_index_.for_each(SleepIndex::all,
                          [&](const SleepIndex::Entry& entry) { end_sleep(arena_[entry.slot]); });
}

void Room::wake_near_terrain(const Instance& terrain) {
    if (active_index_.get_sleeping_count() == 0) return;
    const Box area = get_bounding_box(terrain).expand(cell_size);
    sleep_index_.for_each_near(SleepIndex::waiting_for_terrain, area,
                               [&](const SleepIndex::Entry& entry) { end_sleep(arena_[entry.slot]); });
}

void Room::wake_entering_view() {
    const Box previous_view = std::exchange(watched_view_, view.get_expanded_box(View::max_activity_margin));
    sleep_index_.for_each_swept(SleepIndex::waiting_for_view, previous_view, watched_view_,
                                [&](const SleepIndex::Entry& entry) {
                                    if (watched_view_.contains(entry.x, entry.y))
                                        end_sleep(arena_[entry.slot]);
                                });
}

}  // namespace plumbline::gm
