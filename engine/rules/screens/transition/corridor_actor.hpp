#pragma once

#include <array>
#include <cstdint>

#include "core/game.hpp"
#include "rules/player/drawing.hpp"

namespace plumbline::engine {

/// The player's character in a transition room, who walks to the exit, and in the treasure chamber of the
/// ending, who walks to the chest.
struct CorridorActor : ExtendedInstance {
    /// In the game's numbering.
    enum class Phase : std::uint8_t {
        walking_to_exit = 0,
        walking_to_chest = 2,
        starting_eruption = 3,
        erupting = 4,
        stopped = 99
    };
    using ArrivalAlarm = Alarm<0>;
    using ChestAlarm = Alarm<1>;
    using SparkAlarm = Alarm<2>;
    using SprayAlarm = Alarm<3>;
    using LaunchAlarm = Alarm<4>;
    using ResumeAlarm = Alarm<5>;
    static constexpr std::array deferred_fields{Field::x_vel};

    Phase phase = Phase::walking_to_exit;
    bool has_stopped = false;  ///< The game defines `xVel` at the first stop.
    Real y_vel;

    void resume_walking(Character appearance);

    void on_create(Game& game) { resume_walking(game.program.character); }
    void on_step(Game& game);
    void on_draw(Game& /*game*/) { mirrored = true; }
    void draw(const Game& game, Canvas& canvas) const { draw_actor(game, canvas, *this); }
    void on_animation_end(Game& game);
    void on_alarm(Game& game, ArrivalAlarm);
    void on_alarm(Game& game, ChestAlarm);
    void on_alarm(Game& /*game*/, SparkAlarm) { phase = Phase::starting_eruption; }
    void on_alarm(Game& game, SprayAlarm);
    void on_alarm(Game& game, LaunchAlarm);
    void on_alarm(Game& game, ResumeAlarm) { resume_walking(game.program.character); }
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), phase, has_stopped, y_vel);
    }

private:
    void meet_characters(Game& game);
    void stop_walking(const Game& game);
    void walk_to_chest(Game& game);
};

/// Whether the room has a rescued damsel who has given her kiss.
bool has_damsel_kissed(const Game& game);

/// Runs the Step event of a cape in a transition room.
void move_cape_with_actor(Game& game, Instance& cape);

inline CorridorActor& get_corridor_actor(Game& game) {
    return instance_cast<CorridorActor>(*game.find_first(oPDummy));
}

}  // namespace plumbline::engine
