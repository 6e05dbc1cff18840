// The conditions under which `Game` lets an instance sleep.
#include "core/game.hpp"

namespace plumbline::engine {

void Game::wake_on_input_change() {
    if (has_view_moved()) wake_entering_view();
    if (!have_sleep_globals_changed()) return;
    sleep_globals_ = get_sleep_globals();
    wake_all_instances();
}

// The collision stage tests only pairs that have an awake instance, so a sleeping instance must not overlap
// terrain or another sleeping instance with which it has a collision event.
[[gnu::noinline]] void Game::request_sleep(Instance& instance, Sleep sleep) {
    const EventTable& event_table = get_event_table(instance.object);
    const Box box = get_bounding_box(instance);
    if (event_table.on_outside_room != nullptr && !box.overlaps({0, 0, width, height})) return;
    const WakeEvents events{
        .terrain_change = sleep == Sleep::until_terrain_changes || event_table.collides_with_terrain,
        .view_entry = sleep == Sleep::until_in_view};

    bool overlaps_target = false;
    if (event_table.collides_with_terrain) {
        grid_.for_each_near(box, [&](Slot slot) {
            const Instance& other = arena_[slot];
            if (&other != &instance && event_table.collision_targets.contains(other.object))
                overlaps_target = overlaps_target || (other.is_active() && overlaps_box(other, box));
        });
    }
    sleep_index_.for_each_near(SleepIndex::all, box, [&](const SleepIndex::Entry& other) {
        if (!other.box.overlaps(box)) return;
        if (event_table.collision_targets.contains(other.object)) {
            overlaps_target = true;
        } else if (get_event_table(other.object).collision_targets.contains(instance.object)) {
            wake_instance(arena_[other.slot]);
        }
    });
    if (!overlaps_target) put_to_sleep(instance, box, events);
}

}  // namespace plumbline::engine
