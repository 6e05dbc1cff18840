#include "rules/effects/detritus.hpp"

#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {

void spawn_detritus(Game& game, Object particle, Real x, Real y, int count) {
    constexpr int spawn_limit = 16;
    while (count-- > 0 && game.count_instances(oDetritus) < spawn_limit) game.create_instance(particle, x, y);
}

void set_random_velocity(Game& game, MovingInstance& particle) {
    particle.x_vel = game.random.next_real(4);
    particle.x_vel -= game.random.next_real(4);
    particle.y_vel = -1 - game.random.next_real(2);
}

void Detritus::on_create(Game& game) {
    constexpr int max_detritus_count = 32;
    if (game.count_instances(oDetritus) > max_detritus_count) game.destroy_instance(*this);
    frame_speed = 0.3_gm;
    set_random_velocity(game, *this);
    gravity = game.random.next_int(1, 6) * 0.1_gm;
}

void Detritus::on_step(Game& game) {
    if (game.view.is_outside(*this, 4)) game.destroy_instance(*this);
    if (remaining_steps > 0) {
        --remaining_steps;
    } else {
        game.destroy_instance(*this);
    }
    move_with_collisions(game);
    if (game.has_instance_at(oLava, x, y - 4)) game.destroy_instance(*this);
    if (!can_bounce) return;
    if (y_vel < 6) y_vel += gravity;
    if (y_vel < 0 && is_touching_ceiling(game)) rebound_from_ceiling();
    if (is_touching_either_wall(game)) rebound_from_wall();
    if (is_touching_floor(game)) rebound_from_floor();
}

void Detritus::extinguish_with_smoke(Game& game) {
    game.create_instance(oSmokePuff, x, y);
    game.destroy_instance(*this);
}

namespace {

struct Flame : TrailingDetritus {
    static constexpr ObjectSet collision_targets = get_family(oWater);

    void on_create(Game& game) {
        TrailingDetritus::on_create(game);
        game.set_alarm(*this, TrailAlarm{}, 2);
    }
    void on_alarm(Game& game, TrailAlarm alarm) {
        emit_trail(game, oFlameTrail);
        game.set_alarm(*this, alarm, 2);
    }
    void on_collision(Game& game, Instance& /*water*/) { extinguish_with_smoke(game); }
    void on_destroy(Game& game) const { game.create_instance(oSmokePuff, x, y); }
};

/// Becomes a smoke puff on the floor.
struct Bone : Detritus {
    void on_step(Game& game) {
        Detritus::on_step(game);
        if (is_touching_floor(game)) switch_sprite(sSmokePuff);
    }
    void on_animation_end(Game& game) {
        if (sprite == sSmokePuff) game.destroy_instance(*this);
    }
};

}  // namespace

void TrailingDetritus::on_step(Game& game) {
    Detritus::on_step(game);
    if (y_vel > 6) game.destroy_instance(*this);
    if (remaining_steps > 20 && is_touching_floor(game)) remaining_steps = 20;
}

void TrailingDetritus::emit_trail(Game& game, Object trail) const { emit_trail_particle(game, trail, *this); }

void Blood::on_create(Game& game) {
    TrailingDetritus::on_create(game);
    can_bounce = false;
    game.set_alarm(*this, TrailAlarm{}, 1);
    game.set_alarm(*this, BounceAlarm{}, 1);
    game.set_alarm(*this, KapalaAlarm{}, 5);
}

void Blood::on_alarm(Game& game, TrailAlarm alarm) {
    if (!game.program.settings.high_graphics) return;
    emit_trail(game, oBloodTrail);
    game.set_alarm(*this, alarm, 4);
}

const EventTable event_tables::blood = make_event_table<Blood>();
const EventTable event_tables::flame = make_event_table<Flame>();
const EventTable event_tables::bone = make_event_table<Bone>();

}  // namespace plumbline::engine
