#include "world/room_state_machine.hpp"

#include <algorithm>
#include <utility>

#include "core/statistics_file.hpp"
#include "levels/fixed_room.hpp"
#include "levels/generated_level.hpp"
#include "levels/recorded_start.hpp"
#include "rules/player/player.hpp"
#include "world/pause_menu.hpp"
#include "world/scene_drawing.hpp"
#include "world/screen_overlay.hpp"

namespace plumbline::engine {

void RoomStateMachine::start_program(const Boot& boot) {
    if (boot.settings.screen_scale < 1)
        throw std::invalid_argument("screen_scale must be at least 1, not " +
                                    std::to_string(boot.settings.screen_scale));
    check_statistics_file(boot.files);
    game.random = Random{boot.seed};
    static_cast<ProgramState&>(game.program) = {.is_from_boot = true,
                                                .settings = boot.settings,
                                                .key_bindings = boot.keys,
                                                .high_scores = HighScores{boot.high_scores},
                                                .is_level_started = false};
    game.program.level_files = LevelFiles{boot.files};
    enter_room(rIntro);
}

/// Returns false if the run is over.
bool RoomStateMachine::begin_step() {
    scene_state_.has_changed_room = false;
    departed_serials_.clear();
    if (is_over()) return false;
    scene_state_.final_values = get_world_values();
    return true;
}

void RoomStateMachine::step(Buttons buttons) {
    if (game.program.is_from_boot) [[unlikely]] {
        std::vector<InputEvent> events;
        append_button_events(game.program.key_bindings, std::exchange(scene_state_.previous_buttons, buttons),
                             buttons, events);
        return step(events);
    }
    if (!begin_step()) return;
    game.keys.read_buttons(buttons);
    if (is_simulated()) return run_room_step();
    if (scene_state_.transition.update_screen(game)) leave_hidden_transition();
}

void RoomStateMachine::step(std::span<const InputEvent> events) {
    if (!begin_step()) return;
    game.devices.apply_events(events);
    game.keys.read_keys(game.devices.keys, game.program.key_bindings);
    run_room_step();
}

void RoomStateMachine::run_room_step() {
    game.step();
    if (game.level.has_partial_start) check_partial_start_limits(game);
    if (game.is_leaving_room()) leave_room();
}

void RoomStateMachine::leave_room() {
    const RoomId next_room = game.get_next_room();
    game.run_room_end_events();
    departed_serials_.assign_range(game.get_removed_serials());
    game.for_each_existing([&](const Instance& instance) { departed_serials_.push_back(instance.serial); });
    scene_state_.has_changed_room = true;
    game.keys.clear();
    game.devices.clear();

    if (next_room == rNone) return end_run(StepOutcome::quit);
    if (game.program.is_from_boot) return enter_room(next_room);
    if (get_room_properties(next_room).category != RoomCategory::transition)
        return end_run(next_room == rEnd ? StepOutcome::won : StepOutcome::dead);
    scene_state_.scene = Scene::hidden_transition;
    scene_state_.transition.open_screen(game, next_room);
}

void RoomStateMachine::leave_hidden_transition() {
    scene_state_.has_changed_room = true;
    game.keys.clear();
    if (game.level.custom) return end_run(StepOutcome::left);
    scene_state_.scene = Scene::simulated;
    enter_room(select_level_room(game.run));
}

void RoomStateMachine::enter_room(RoomId room) {
    const RoomProperties& properties = get_room_properties(room);
    if (properties.category == RoomCategory::editor) throw_unmodelled("the level editor");
    if (!layouts) throw_unmodelled("the level after a recorded start, without the layouts to generate it");
    const Layouts& room_layouts = *layouts;
    const ScreenShake shake = game.shake;
    game.clear_level();
    if (!is_level_room(room)) game.shake = shake;  // Only a level resets it.
    const RngLogScope log_scope{game, "oGame", "create"};
    try {
        if (properties.category == RoomCategory::generated_level) {
            generate_level(game, room_layouts);
        } else {
            load_fixed_room(game, room, room_layouts);
        }
        if (!game.is_leaving_room()) game.run_draw_stage();
    } catch (const std::invalid_argument& reason) {
        throw_original_error(reason.what());
    }
}

void RoomStateMachine::end_run(StepOutcome ending) {
    scene_state_.scene = Scene::over;
    scene_state_.final_outcome = ending;
}

StepOutcome RoomStateMachine::get_outcome() const {
    if (!is_simulated()) return is_over() ? scene_state_.final_outcome : StepOutcome::between_levels;
    if (game.has_player() && game.get_player().dead) return StepOutcome::dead;
    if (is_level_room(game.room) && game.has_player()) return StepOutcome::playing;
    return get_room_properties(game.room).category == RoomCategory::transition ? StepOutcome::between_levels
                                                                               : StepOutcome::on_screen;
}

std::string_view RoomStateMachine::get_room_name() const {
    if (scene_state_.final_outcome == StepOutcome::quit) return "";
    if (scene_state_.final_outcome == StepOutcome::left) return get_room_properties(rLoadLevel).name;
    return get_room_properties(is_simulated() ? game.room : game.get_next_room()).name;
}

WorldValues RoomStateMachine::get_world_values() const {
    const Run& run = game.run;
    return {game.random.get_state(),
            is_simulated() ? game.view.x : 0,
            is_simulated() ? game.view.y : 0,
            run.life,
            run.bombs,
            run.ropes,
            run.money_state.money};
}

WorldState RoomStateMachine::get_world_state() const {
    WorldState state;
    std::ranges::copy(is_over() ? scene_state_.final_values : get_world_values(), state.values.begin());
    return state;
}

FrameSize RoomStateMachine::draw_state(Canvas& canvas, DrawExtent extent) const {
    if (scene_state_.scene == Scene::hidden_transition) {
        scene_state_.transition.draw(game, canvas);
        return {};
    }
    if (extent == DrawExtent::whole_room) {
        canvas.add_call(SetTarget{Surface::window});
        draw_scene(game, canvas, SceneContents::whole_room);
        return {game.width, game.height};
    }
    canvas.add_call(SetTarget{game.is_paused ? Surface::pause : Surface::scene});
    draw_scene(game, canvas, game.is_paused ? SceneContents::paused_view : SceneContents::active_in_view);
    if (game.is_paused) {
        canvas.add_call(SetTarget{Surface::pause});
        dim_paused_scene(game, canvas);
    }
    draw_overlay(game, canvas);
    return {};
}

void RoomStateMachine::serialize(BinarySerializer& serializer) {
    serializer(game, scene_state_);
    serializer.transfer_unhashed(departed_serials_);
}

}  // namespace plumbline::engine
