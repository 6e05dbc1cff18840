// The order of a step. Within a stage, objects run in the order of catalogue/objects.def, and each object's
// instances in the order of the runner's index.
#include <cstring>

#include "core/game_over.hpp"
#include "rules/items/item.hpp"
#include "rules/player/player.hpp"
#include "world/camera.hpp"
#include "world/level_rules.hpp"
#include "world/pause_menu.hpp"
#include "world/scene_drawing.hpp"
#include "world/screen_overlay.hpp"
#include "world/simulation.hpp"
#include "world/status_bar.hpp"

namespace plumbline::engine {
namespace {

template <class Member>
ObjectSet get_objects_with(Member EventTable::* member) {
    return ObjectSet::from_predicate(
        [&](Object object) { return static_cast<bool>(get_event_table(object).*member); });
}

/// The objects that take part in each stage.
struct StageObjects {
    ObjectSet before_level = ObjectSet::from_predicate([](Object object) { return object < oLevel; });
    ObjectSet steps_before_camera = get_objects_with(&EventTable::run_step_events) & before_level;
    ObjectSet steps_after_camera = get_objects_with(&EventTable::run_step_events) & ~before_level;
    ObjectSet alarms = get_objects_with(&EventTable::tick_alarm);
    ObjectSet input_events = get_objects_with(&EventTable::on_input);
    ObjectSet room_end_events = get_objects_with(&EventTable::on_room_end);
    ObjectSet motion = get_objects_with(&EventTable::apply_motion);
    ObjectSet outside_room_events = get_objects_with(&EventTable::on_outside_room);
    ObjectSet end_steps = get_objects_with(&EventTable::on_end_step);
    ObjectSet draw_events = get_objects_with(&EventTable::on_draw);
};

[[gnu::cold]] StageObjects make_stage_objects() { return {}; }

[[gnu::always_inline]] inline const StageObjects& get_stage_objects() {
    static const StageObjects objects = make_stage_objects();
    return objects;
}

}  // namespace

[[gnu::always_inline]] inline void Simulation::run_event(const ObjectSet& objects,
                                                         EventTable::EventHandler EventTable::* event,
                                                         std::string_view name) {
    for_each_awake(objects, [&](Instance& instance) {
        if (is_leaving_room()) return;
        const RngLogScope log_scope{*this, instance.object, name};
        (get_event_table(instance.object).*event)(instance, *this);
    });
}

void Simulation::step() {
    begin_step();
    if (program.is_from_boot) [[unlikely]]
        return step_with_devices();
    show_frame();
    CollisionSystem::record_start_positions(*this);
    run_alarm_stage();
    finish_step();
}

[[gnu::noinline]] void Simulation::step_with_devices() {
    if (is_leaving_room()) return;  // A Create event of the room requested the change.
    if (devices.close_requested) return quit_program();
    update_pause_menu(*this);
    show_frame();
    if (is_leaving_room()) return;
    const bool skips_alarms = is_paused;  // The key events follow the alarms.
    if (is_paused) handle_pause_keys(*this);
    if (is_paused) return finish_paused_step();
    CollisionSystem::record_start_positions(*this);
    if (!skips_alarms) run_alarm_stage();
    run_event(get_stage_objects().input_events, &EventTable::on_input, "input");
    finish_step();
}

void Simulation::show_frame() {
    if (canvas != nullptr) [[unlikely]]
        draw_overlay(*this, *canvas);
    if (program.message.is_visible() && has_level_overlay(*this)) program.message.count_draw();
}

void Simulation::finish_paused_step() {
    if (is_leaving_room()) return;
    ++program.animation_step_count;
    if (canvas == nullptr) return;
    canvas->add_call(SetTarget{Surface::scene});
    draw_scene(*this, *canvas);
}

void Simulation::finish_step() {
    if (is_leaving_room()) return;
    run_step_stage();
    if (is_leaving_room()) return;
    run_event(get_stage_objects().motion, &EventTable::apply_motion, "motion");
    run_outside_room_stage();
    collisions_.run_stage(*this);
    run_event(get_stage_objects().end_steps, &EventTable::on_end_step, "end step");
    if (is_leaving_room()) return;
    if (!has_player()) player_slot_ = 0;
    remove_destroyed([](Object object) { return get_event_table(object).instance_size; });
    if (canvas != nullptr) [[unlikely]]
        canvas->add_call(SetTarget{Surface::scene});
    run_draw_stage();
    run_animation_stage();
#ifndef NDEBUG
    if (clock % 64 == 2) grid_.assert_consistent(arena_);
#endif
}

void Simulation::run_room_end_events() {
    accept_room_change();
    wake_all_instances();
    run_event(get_stage_objects().room_end_events, &EventTable::on_room_end, "room end");
    if (canvas == nullptr) return;
    canvas->add_call(SetTarget{Surface::scene});
    canvas->add_call(ClearTarget{});
}

// Only objects that have a single instance leave the room, so one test for each object is enough.
void Simulation::run_step_stage() {
    const auto step_object = [&](Object object) {
        if (is_leaving_room()) return;
        const RngLogScope log_scope{*this, object, "step"};
        get_event_table(object).run_step_events(*this, object);
    };
    if (controllers.game.exists) {
        const RngLogScope log_scope{*this, "oGame", "step"};
        run_game_rules(*this);
    }
    update_sleep_inputs();
    get_stage_objects().steps_before_camera.for_each_in(active_index_.get_awake_objects(), step_object);
    if (controllers.level.exists && !is_leaving_room()) update_camera(*this);
    update_sleep_inputs();
    get_stage_objects().steps_after_camera.for_each_in(active_index_.get_awake_objects(), step_object);
}

void Simulation::run_draw_stage() {
    const Instance* target = view.target == oPlayer1 && has_player() ? &get_player()
                             : view.target != oNone                  ? find_first(view.target)
                                                                     : nullptr;
    if (target != nullptr) view.follow_target(*target, width, height);
    sort_by_depth();
    run_event(get_stage_objects().draw_events, &EventTable::on_draw, "draw");
    if (canvas != nullptr) [[unlikely]] {
        if (!has_scenery) throw_unmodelled("the draw calls of a recorded start, which has no scenery");
        draw_scene(*this, *canvas);
    }
    advance_price_tags(*this);
    if (controllers.level.exists && !level.dark) program.message.count_draw();
}

void Simulation::run_alarm_stage() {
    tick_score_timer(*this);
    tick_udjat_eye(*this);
    for (std::size_t alarm = 0; used_alarm_mask_ >> alarm != 0; ++alarm) {
        if ((used_alarm_mask_ >> alarm & 1U) == 0) continue;
        ObjectSet& running = objects_by_alarm_[alarm];
        if (!reactivated_objects_.empty())
            running = running | (reactivated_objects_ & get_stage_objects().alarms);
        if (running.empty()) continue;
        // One object's alarm may set a later one's, which then counts down in this same stage.
        get_stage_objects().alarms.for_each_in(running, [&](Object object) {
            const RngLogScope log_scope{*this, object, "alarm"};
            running.remove(object);
            dispatch_event(object, [&](const EventTable& event_table, Instance& instance) {
                if (!is_leaving_room() && event_table.tick_alarm(instance, *this, alarm)) running.add(object);
            });
        });
    }
    reactivated_objects_ = {};
}

void Simulation::run_outside_room_stage() {
    const Box room_box{0, 0, width, height};
    const CenteredBounds inner_bounds = get_inner_bounds(room_box);
    for_each_awake(get_stage_objects().outside_room_events, [&](Instance& instance) {
        if (inner_bounds.contains(instance) || get_bounding_box(instance).overlaps(room_box)) return;
        if (is_leaving_room()) return;
        const RngLogScope log_scope{*this, instance.object, "outside room"};
        get_event_table(instance.object).on_outside_room(instance, *this);
    });
}

// Unlike the other stages, this stage runs its events in list order, across objects.
void Simulation::run_animation_stage() {
    ++program.animation_step_count;
    const auto advance_frame = [&](Instance& instance) {
        const double frame_count = get_properties(instance.sprite).frame_count;
        const double frame = (instance.frame + instance.frame_speed).to_double();
        const double wrapped_frames = frame >= frame_count ? frame_count : 0;
        instance.frame = Real{frame - wrapped_frames};
        if (instance.has_animation_end && frame >= frame_count) [[unlikely]]
            visit_stack_.push_back({order_.get_list_key(instance), instance.slot});
    };
    for_each_awake_animated(advance_frame);
    sleep_index_.for_each(SleepIndex::animating,
                          [&](const SleepIndex::Entry& entry) { advance_frame(arena_[entry.slot]); });
    if (visit_stack_.empty()) return;
    sort_visits(0);
    for (const SortEntry& ended : visit_stack_) {
        if (!is_leaving_room()) run_animation_end_event(arena_[ended.slot]);
    }
    visit_stack_.clear();
}

// Most of these events only test the sprite, so a sleeping instance wakes only if its event changes it.
void Simulation::run_animation_end_event(Instance& instance) {
    const EventTable& event_table = get_event_table(instance.object);
    const RngLogScope log_scope{*this, instance.object, "animation end"};
    if (!instance.is_asleep()) return event_table.on_animation_end(instance, *this);
    std::array<std::byte, Arena::max_instance_size> previous_bytes;
    const void* memory = arena_.get_address(instance.slot);
    std::memcpy(previous_bytes.data(), memory, event_table.instance_size);
    event_table.on_animation_end(instance, *this);
    if (std::memcmp(previous_bytes.data(), memory, event_table.instance_size) != 0) wake_instance(instance);
}

}  // namespace plumbline::engine
