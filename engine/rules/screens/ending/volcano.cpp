// The second scene of the ending: the volcano ejects the player and the treasure.
#include "core/body.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/skip_keys.hpp"

namespace plumbline::engine {
namespace {

struct Volcano : ExtendedInstance {
    using PlayerAlarm = Alarm<0>;
    using TreasureAlarm = Alarm<1>;
    using FlameAlarm = Alarm<2>;
    static constexpr int crater_x = 240, crater_y = 132;

    void on_create(Game& game) {
        game.set_alarm(*this, PlayerAlarm{}, 50);
        game.set_alarm(*this, FlameAlarm{}, 10);
    }

    void on_alarm(Game& game, PlayerAlarm) {
        game.create_instance(oPlayerSil, crater_x, crater_y);
        game.set_alarm(*this, TreasureAlarm{}, 30);
    }
    void on_alarm(Game& game, TreasureAlarm) { game.create_instance(oTreasureSil, crater_x, crater_y); }
    void on_alarm(Game& game, FlameAlarm alarm) {
        create_in_area(game, oVolcanoFlame, 224, 144, 48, 8);
        game.set_alarm(*this, alarm, game.random.next_int(10, 20));
    }

    void on_step(Game& game) const {
        if (was_skip_pressed(game)) game.go_to_room(rEnd3);
    }
};

/// The player or the treasure. The scene ends when the treasure has fallen out of the room.
struct Silhouette : MovingInstance {
    void on_create(Game& /*game*/) {
        x_vel = -6;
        y_vel = -8;
    }

    void on_step(Game& game) {
        apply_ballistic_motion(0.6_gm);
        if (x_vel < 0) x_vel += 0.1_gm;
        if (object == oTreasureSil && y > game.height) game.go_to_room(rEnd3);
    }
};

struct VolcanoFlame : MovingInstance {
    Real gravity;

    void on_create(Game& game) {
        frame_speed = 0.3_gm;
        x_vel = game.random.next_real(4);
        x_vel -= game.random.next_real(4);
        y_vel = -1 - game.random.next_real(2);
        gravity = game.random.next_int(1, 6) * 0.1_gm;
    }

    void on_step(Game& /*game*/) { apply_ballistic_motion(gravity); }
    void on_outside_room(Game& game) { game.destroy_instance(*this); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<MovingInstance>(this), gravity); }
};

}  // namespace

const EventTable event_tables::volcano = make_event_table<Volcano>();
const EventTable event_tables::silhouette = make_event_table<Silhouette>();
const EventTable event_tables::volcano_flame = make_event_table<VolcanoFlame>();

}  // namespace plumbline::engine
