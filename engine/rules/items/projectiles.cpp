#include "rules/items/projectiles.hpp"

#include <array>
#include <optional>

#include "gm/trigonometry.hpp"
#include "rules/creatures/enemy.hpp"
#include "rules/creatures/psychic.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct Bullet : Projectile {
    static constexpr int damage = 4;

    bool ignores_enemies = false;

    void on_player_collision(Game& game, Player& player) { hit_player(game, player, damage); }

    void on_collision(Game& game, Instance& other) {
        if (!other.is_a(oEnemy)) return hit_wall_or_damsel(game, other, damage);
        if (ignores_enemies) return;
        instance_cast<Enemy>(other).apply_bullet_hit(game, x_vel);
        game.destroy_instance(*this);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Projectile>(this), ignores_enemies); }
};

/// The sceptre's projectile. Moves horizontally for five steps, then homes on the nearest enemy.
struct SceptreWave : PsychicWave {
    static constexpr std::array deferred_fields{Field::x_vel};

    std::optional<Real> x_vel;  ///< Set only when the sceptre fires the wave.
    Real heading_degrees;
    int remaining_straight_steps = 5;

    void on_step(Game& game) {
        if (remaining_straight_steps > 0) {
            --remaining_straight_steps;
            if (!x_vel) throw_original_error("a placed oPsychicWaveP has no xVel");
            x += *x_vel;
            return;
        }
        if (const Instance* target = game.find_nearest(oEnemy, x, y))
            heading_degrees = compute_direction(target->x + 8 - x, target->y + 8 - y);
        move_in_direction(heading_degrees);
    }

    void write_trace_fields(FieldWriter field) const {
        PsychicWave::write_trace_fields(field);
        if (x_vel) field(Field::x_vel, *x_vel);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<PsychicWave>(this), x_vel, heading_degrees, remaining_straight_steps);
    }
};

}  // namespace

void Projectile::hit_player(Game& game, Player& player, int damage) {
    if (player.is_exiting()) return;
    Player::apply_damage(game, damage);
    player.apply_knockback(x_vel, stun_steps);
    game.create_instance(oBlood, player.x, player.y);
    game.destroy_instance(*this);
}

void Projectile::hit_wall_or_damsel(Game& game, Instance& other, int damage) {
    if (other.is_a(oSolid)) {
        game.create_instance(oSmokePuff, x, y);
    } else {
        if (instance_cast<Damsel>(other).invincible) return;
        instance_cast<Damsel>(other).apply_projectile_hit(game, damage, x_vel);
    }
    game.destroy_instance(*this);
}

void fire_sceptre_wave(Game& game, const Instance& shooter, Side direction) {
    const Real tip_x = shooter.x + 12 * sign(direction);
    for (int remaining = 3; remaining > 0; --remaining) {
        auto& particle = game.create_instance<MovingInstance>(oPsychicCreateP, tip_x, shooter.y + 4);
        particle.x_vel = sign(direction) * game.random.next_int(1, 3);
        particle.y_vel = -game.random.next_real(2);
    }
    auto& wave = game.create_instance<SceptreWave>(oPsychicWaveP, tip_x, shooter.y - 2);
    wave.x_vel = 6 * sign(direction);
    wave.heading_degrees = get_heading_degrees(direction);
}

MovingInstance& fire_projectile(Game& game, Object projectile_object, const MovingInstance& shooter,
                                Side direction, Real x, Real y) {
    constexpr int min_speed = 6;
    auto& instance = game.create_instance<MovingInstance>(projectile_object, x, y);
    const int speed = game.random.next_int(min_speed, 8);
    instance.x_vel = clamp_to_min_speed(min_speed, direction, speed * sign(direction) + shooter.x_vel);
    instance.y_vel = 0;
    return instance;
}

void fire_shotgun_pellets(Game& game, const MovingInstance& shooter, Side direction, Real x, Real y) {
    for (int remaining = 6; remaining > 0; --remaining) {
        auto& pellet = instance_cast<Bullet>(fire_projectile(game, oBullet, shooter, direction, x, y));
        pellet.y_vel = game.random.next_real(1);
        pellet.y_vel -= game.random.next_real(1);
        if (!shooter.is_a(oShopkeeper)) continue;
        pellet.ignores_enemies = true;
        if (game.has_solid_at(x, y)) game.destroy_instance(pellet);
    }
}

const EventTable event_tables::bullet = make_event_table<Bullet>();
const EventTable event_tables::sceptre_wave = make_event_table<SceptreWave>();

}  // namespace plumbline::engine
