// The first scene of the ending: a spray of lava lifts the platform, the player and the treasure.
#include "rules/screens/ending/treasure_chamber.hpp"

#include "rules/object_types.hpp"
#include "rules/screens/ending/big_treasure.hpp"
#include "rules/screens/skip_keys.hpp"
#include "rules/screens/transition/corridor_actor.hpp"
#include "rules/screens/transition/dragged_ball.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct TreasureChamber : Instance {
    int step_count = 0;
    bool is_shake_due = false;

    void on_create(Game& game) const {
        game.shake.remaining_steps = game.run.ending_shake_steps;
        get_corridor_actor(game).phase = CorridorActor::Phase::walking_to_chest;
        create_dragged_ball_if_punished(game);
    }

    void on_step(Game& game) {
        constexpr int unskippable_step_count = 50;
        if (++step_count > unskippable_step_count && was_skip_pressed(game)) game.go_to_room(rEnd3);
        shake_view(game);
        if (game.view.x < game.width - View::width) ++game.view.x;
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), step_count, is_shake_due);
    }

private:
    void shake_view(Game& game) {
        game.view.y = 0;
        if (game.shake.remaining_steps <= 0) return;
        --game.shake.remaining_steps;
        if (is_shake_due) game.view.y = game.random.next_int(1, 8);
        is_shake_due = !is_shake_due;
    }
};

struct ChamberPlatform : Solid {
    static constexpr bool animated = true;

    Real y_vel;

    void on_step(Game& game) {
        if (y_vel != 0) game.set_position(*this, x, y + y_vel);
    }
    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, y_vel); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Solid>(this), y_vel); }
};

struct LavaSpray : ExtendedInstance {
    using ExitAlarm = Alarm<0>;

    Real y_vel, y_acc;
    bool has_stopped = false;

    void on_step(Game& game) {
        constexpr int max_speed = 6;
        y += y_vel;
        if (y_vel > -max_speed) y_vel += y_acc;
        if (Instance* platform = game.find_first_at(oEndPlat, x, y - 1)) lift_platform(game, *platform);
        if (has_stopped || y >= -cell_size) return;
        has_stopped = true;
        y_vel = y_acc = 0;
        game.set_alarm(*this, ExitAlarm{}, 40);
    }

    void on_alarm(Game& game, ExitAlarm) { game.go_to_room(rEnd2); }

    void write_trace_fields(FieldWriter field) const {
        field(Field::y_vel, y_vel);
        field(Field::status, has_stopped);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), y_vel, y_acc, has_stopped);
    }

private:
    void lift_platform(Game& game, Instance& platform) const {
        auto& treasure = instance_cast<BigTreasure>(*game.find_first(oBigTreasure));
        instance_cast<ChamberPlatform>(platform).y_vel = get_corridor_actor(game).y_vel = treasure.y_vel =
            y_vel;
        treasure.gravity = 0;
    }
};

}  // namespace

void open_big_chest(Game& game) {
    Instance& chest = *game.find_first(oBigChest);
    chest.switch_sprite(sBigChestOpen);
    auto& treasure = game.create_instance<BigTreasure>(oBigTreasure, chest.x, chest.y);
    treasure.x_vel = -3;
    treasure.y_vel = -4;
}

void emit_chamber_spark(Game& game) {
    constexpr int lava_y = 224;
    const Instance& platform = *game.find_first(oEndPlat);
    game.create_instance(oBurn, platform.x + game.random.next_int(0, platform.get_width()), lava_y);
}

void create_lava_spray(Game& game) {
    const Instance& platform = *game.find_first(oEndPlat);
    game.create_instance(oLavaSpray, platform.x, platform.y + 30);
    game.shake.remaining_steps = 9999;
}

void launch_lava_spray(Game& game) { instance_cast<LavaSpray>(*game.find_first(oLavaSpray)).y_acc = -0.1_gm; }

const EventTable event_tables::treasure_chamber = make_event_table<TreasureChamber>();
const EventTable event_tables::chamber_platform = make_event_table<ChamberPlatform>();
const EventTable event_tables::lava_spray = make_event_table<LavaSpray>();

}  // namespace plumbline::engine
