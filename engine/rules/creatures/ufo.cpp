// The UFO oscillates while it moves to three cells above the player, then patrols horizontally and fires
// straight down. Most thrown objects make it explode. After any other death it falls, and explodes on impact.
#include "rules/creatures/enemy.hpp"
#include "rules/creatures/psychic.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct Ufo : Enemy {
    static constexpr std::array statuses{Status::flying, Status::hunting, Status::attacking};
    static constexpr int approach_amplitude = 32, patrol_amplitude = 64;  ///< In steps.
    static constexpr int firing_frame = 16;

    Side direction = Side::right;
    int patrol_offset = 0;  ///< From the center of the patrol range.

    void on_create(Game& game) {
        bounds = {4, 2, 12, 14};
        frame_speed = 0.5_gm;
        status = Status::flying;
        damage_response = DamageResponse::explosive;
        can_fly = true;
        direction = select_left_if(game.random.next_int(0, 1) == 1);
    }

    /// Does not call `apply_hazards`.
    Sleep on_step(Game& game) {
        if (!is_in_view(game)) return Sleep::until_in_view;
        move_with_collisions(game);
        if (hp < 1) {
            game.create_instance(oUFOCrash, x, y);
            kill_enemy(game);
        }
        const Player& player = game.get_player();
        if (status == Status::hunting) {
            update_hunting(game, player);
        } else if (status == Status::attacking) {
            clear_velocity();
            switch_sprite(sUFOBlast);
            if (frame == firing_frame) game.create_instance(oLaser, x + 8, y + 16);
        } else if (!player.swimming && !player.dead) {
            adjust_altitude(game, player);
        }
        return Sleep::none;
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite != sUFOBlast) return;
        status = Status::hunting;
        switch_sprite(sUFO);
    }

    void bind_variables(VariableBinder& variable) {
        bool going_left = direction == Side::left;
        variable("shiftToggle", going_left);
        direction = select_left_if(going_left);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Enemy>(this), direction, patrol_offset);
    }

private:
    /// Reverses `direction` and returns true when `patrol_offset` reaches `amplitude`.
    bool advance_patrol(int amplitude) {
        x_vel = sign(direction);
        patrol_offset += sign(direction);
        if (patrol_offset * sign(direction) < amplitude) return false;
        direction = get_opposite_side(direction);
        return true;
    }

    void turn_at_walls(const Game& game, int amplitude) {
        for (const Side side : {Side::left, Side::right}) {
            if (!is_touching_wall(game, side)) continue;
            x -= sign(side);
            direction = get_opposite_side(side);
            patrol_offset = amplitude * sign(side);
        }
    }

    void adjust_altitude(const Game& game, const Player& player) {
        const int vertical_velocity = y > player.y - 48 ? -2 : 2;
        if (y_vel == -vertical_velocity) status = Status::hunting;
        y_vel = vertical_velocity;
        // After a turn away from the player, the UFO travels only half the range, so it drifts toward the
        // player.
        if (advance_patrol(approach_amplitude) && (player.x - x) * sign(direction) < 0) patrol_offset = 0;
        turn_at_walls(game, approach_amplitude);
    }

    void update_hunting(const Game& game, const Player& player) {
        y_vel = 0;
        advance_patrol(patrol_amplitude);
        turn_at_walls(game, patrol_amplitude);
        if (abs(player.x - (x + 8)) < 8) status = Status::attacking;
        if (player.y < y || y < player.y - 96) status = Status::flying;
    }
};

struct UfoCrash : MovingInstance {
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oSolid});
    static constexpr int trail_interval = 3;

    using TrailAlarm = Alarm<0>;

    void on_create(Game& game) { game.set_alarm(*this, TrailAlarm{}, trail_interval); }

    void on_step(Game& /*game*/) { apply_ballistic_motion(0.6_gm); }

    void on_alarm(Game& game, TrailAlarm alarm) {
        create_in_area(game, game.random.roll_one_in(2) ? oFlameTrail : oBurn, x, y, 16, 16);
        game.set_alarm(*this, alarm, trail_interval);
    }

    void on_collision(Game& game, Instance& /*other*/) {
        game.create_instance(oExplosion, x + 8, y + 8);
        game.destroy_instance(*this);
    }
};

/// Accelerates downward, restarts from 0 above 4 px per step, and destroys the block that it hits.
struct Laser : ExtendedInstance {
    static constexpr ObjectSet collision_targets = get_families({oSolid, oEnemy, oDamsel});

    Real y_vel;

    using TrailAlarm = Alarm<0>;

    void on_create(Game& game) { game.set_alarm(*this, TrailAlarm{}, 1); }

    void on_step(Game& /*game*/) {
        y += y_vel;
        y_vel += 0.6_gm;
        if (y_vel > 4) y_vel = 0;
    }

    void on_alarm(Game& game, TrailAlarm alarm) {
        game.create_instance(oLaserTrail, x, y);
        game.set_alarm(*this, alarm, 1);
    }

    void on_collision(Game& game, Instance& other) {
        if (other.is_a(oSolid)) {
            if (!instance_cast<Solid>(other).unbreakable) game.destroy_instance(other);
            remove_fringe(game, other);
        } else if (other.object == oUFO || !apply_psychic_damage(game, other)) {
            return;
        }
        game.create_instance(oLaserExplode, x, y);
        game.destroy_instance(*this);
    }

    void on_outside_room(Game& game) { game.destroy_instance(*this); }
    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, y_vel); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<ExtendedInstance>(this), y_vel); }
};

}  // namespace

const EventTable event_tables::ufo = make_event_table<Ufo>();
const EventTable event_tables::ufo_crash = make_event_table<UfoCrash>();
const EventTable event_tables::laser = make_event_table<Laser>();

}  // namespace plumbline::engine
