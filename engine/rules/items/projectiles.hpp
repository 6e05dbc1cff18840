#pragma once

#include "core/body.hpp"

/// Projectiles and the functions that fire them.
namespace plumbline::engine {

/// Returns `velocity`, clamped to at least `min_speed` pixels per step toward `direction`.
constexpr Real clamp_to_min_speed(int min_speed, Side direction, Real velocity) {
    if (direction == Side::left) return velocity >= -min_speed ? -min_speed : velocity;
    return velocity < min_speed ? min_speed : velocity;
}

/// A bullet or a tomb lord's fly. Moves in a straight line, and is destroyed by the first hit.
struct Projectile : MovingInstance {
    static constexpr ObjectSet collision_targets = get_families({oSolid, oEnemy, oDamsel});
    static constexpr int stun_steps = 20;

    void on_step(Game& /*game*/) {
        x += x_vel;
        y += y_vel;
    }

protected:
    void hit_player(Game& game, Player& player, int damage);
    void hit_wall_or_damsel(Game& game, Instance& other, int damage);
};

/// Returns the angle of `direction` in degrees.
constexpr int get_heading_degrees(Side direction) { return direction == Side::left ? 180 : 0; }

/// Creates the sceptre's wave and three particles at the tip of the sceptre.
void fire_sceptre_wave(Game& game, const Instance& shooter, Side direction);

/// Creates a bullet or a web ball, 6 to 8 pixels per step faster than `shooter`.
MovingInstance& fire_projectile(Game& game, Object projectile_object, const MovingInstance& shooter,
                                Side direction, Real x, Real y);

/// Creates a shotgun's six bullets. A shopkeeper's bullets ignore enemies, and are destroyed if they start
/// inside a solid.
void fire_shotgun_pellets(Game& game, const MovingInstance& shooter, Side direction, Real x, Real y);

inline void create_muzzle_flash(Game& game, Side direction, Real x, Real y) {
    game.create_instance(direction == Side::left ? oShotgunBlastLeft : oShotgunBlastRight, x, y);
}

inline void apply_recoil(MovingInstance& shooter, Side direction, int recoil_speed) {
    shooter.x_vel -= recoil_speed * sign(direction);
    shooter.y_vel -= 1;
}

}  // namespace plumbline::engine
