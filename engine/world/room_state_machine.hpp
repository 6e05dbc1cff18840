#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "plumbline/world.hpp"
#include "world/simulation.hpp"
#include "world/transition.hpp"

namespace plumbline::engine {

/// The values of `WorldState`, as integers.
using WorldValues = std::array<int, world_field_names.size()>;

/// Advances a run through the game's rooms. A run from boot simulates every room. A run that starts in a
/// level simulates the levels, only counts the steps of a transition, and ends at any other room.
class RoomStateMachine {
public:
    enum class Scene : std::uint8_t { simulated, hidden_transition, over };

    /// Unless the scene is `simulated`, it holds the final state of the last simulated room.
    Simulation game;
    /// The layouts of later rooms. A custom level needs none, and a recorded start may have none.
    std::optional<Layouts> layouts;

    void start_program(const Boot& boot);
    void step(Buttons buttons);
    /// Requires a run from boot.
    void step(std::span<const InputEvent> events);

    bool is_simulated() const { return scene_state_.scene == Scene::simulated; }
    bool is_over() const { return scene_state_.scene == Scene::over; }
    bool has_changed_room() const { return scene_state_.has_changed_room; }
    /// The instances of the room that the last step left, including those that the step removed.
    std::span<const Serial> get_departed_serials() const { return departed_serials_; }
    StepOutcome get_outcome() const;
    std::string_view get_room_name() const;
    WorldState get_world_state() const;
    FrameSize draw_state(Canvas& canvas, DrawExtent extent) const;

    void serialize(BinarySerializer& serializer);

private:
    bool begin_step();
    void run_room_step();
    void leave_room();
    void leave_hidden_transition();
    void enter_room(RoomId room);
    void end_run(StepOutcome ending);
    WorldValues get_world_values() const;

    struct SceneState {
        Scene scene = Scene::simulated;
        bool has_changed_room = false;
        StepOutcome final_outcome = StepOutcome::playing;
        Buttons previous_buttons;  ///< The last argument of `step` in a run from boot.
        Transition transition;
        WorldValues final_values{};  ///< The values that a trace repeats after the run ends.

        void serialize(BinarySerializer& serializer) {
            serializer(scene, final_outcome, previous_buttons, transition, final_values);
            serializer.transfer_unhashed(has_changed_room);
        }
    };
    SceneState scene_state_;
    std::vector<Serial> departed_serials_;
};

}  // namespace plumbline::engine
