#pragma once

#include <string_view>

#include "core/game.hpp"
#include "world/collision_system.hpp"

namespace plumbline::engine {

/// The distance in pixels from the view that `Within::view` includes.
inline constexpr int observed_view_margin = 2 * gm::cell_size;

/// A `Game` with the operations that rules must not have: stepping, clearing the level, and serialization.
/// Rules receive only the base class, and may not include this header.
class Simulation final : public Game {
public:
    // ---- The step pipeline, in step_pipeline.cpp

    void step();
    /// Runs the stages after the keyboard stage, which is where the game loads a custom level.
    void finish_step();
    /// Moves the view to its target, sorts the instances by depth, and runs the Draw events.
    void run_draw_stage();
    void run_room_end_events();

    using Room::apply_activation_plan, Room::find_first_after_plan;

    // ---- The state as a whole

    /// Resets everything except the run, the program, the RNG, the input and the serial counter.
    void clear_level();
    void serialize(BinarySerializer& serializer);
    /// Prefetches the memory that the next step and its observation read.
    void prefetch() const;

    /// Calls `visit` once for each instance that the last step may have changed.
    template <class Visitor>
    void for_each_changed(Visitor visit) const {
        for_each_awake_animated([&](const Instance& instance) { visit(instance); });
        sleep_index_.for_each_changed([&](const SleepIndex::Entry& entry) {
            if (const Instance& instance = arena_[entry.slot]; instance.is_animated) visit(instance);
        });
        for (const Handle handle : get_changed_handles()) {
            const Instance* instance = find_including_inactive(handle);
            if (instance == nullptr || instance->destroyed) continue;
            if (!instance->is_active() || !instance->is_animated) visit(*instance);
        }
    }

private:
    friend class BroadPhase;
    friend class CollisionSystem;

    template <class Visitor>
    [[gnu::always_inline]] void for_each_awake_animated(Visitor visit) const {
        scan_instances(active_index_.get_awake_dynamic_instances(), visit);
        scan_instances(active_index_.get_awake_terrain_instances(), [&](Instance& instance) {
            if (instance.is_animated) visit(instance);
        });
    }

    void run_event(const ObjectSet& objects, EventTable::EventHandler EventTable::* event,
                   std::string_view name);
    void show_frame();
    void finish_paused_step();
    void run_alarm_stage();
    void step_with_devices();
    void run_step_stage();
    void run_outside_room_stage();
    void run_animation_stage();
    void run_animation_end_event(Instance& instance);

    CollisionSystem collisions_;
};

}  // namespace plumbline::engine
