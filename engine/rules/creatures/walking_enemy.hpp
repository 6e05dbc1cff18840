#pragma once

#include "rules/creatures/enemy.hpp"

namespace plumbline::engine {

/// An enemy that walks, turns at walls and idles at random intervals.
struct WalkingEnemy : Enemy {
    bool has_bounced = false;  ///< Has hit the ground since the stun began.
    bool has_died = false;

    WalkingEnemy() {
        bounds = {2, 0, 14, 16};
        x_vel = 2.5_gm;
        frame_speed = 0.5_gm;
        facing = Side::right;
    }

    void write_trace_fields(FieldWriter field) const {
        Enemy::write_trace_fields(field);
        field(Field::dead, has_died);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Enemy>(this), has_bounced, has_died); }

protected:
    /// Returns the x coordinate of the pixel column adjacent to `side`.
    Real get_edge_x(Side side) const { return side == Side::left ? x - 1 : x + 16; }
    bool has_ground_beside(const Game& game, Side side) const {
        return game.has_solid_at(get_edge_x(side), y + 16);
    }
    bool has_block_beside(const Game& game, Side side) const {
        return game.has_solid_at(get_edge_x(side), y);
    }
    bool is_at_ledge(const Game& game) const {
        return !has_block_beside(game, facing) && !has_ground_beside(game, facing);
    }

    /// Decrements `status_timer`. Returns whether the timer is now 0.
    bool tick_idle_timer() { return (status_timer = std::max(status_timer - 1, 0)) == 0; }
    void reverse_facing() { facing = get_opposite_side(facing); }
    void start_walking(Game& game);
    /// Walks at 1 px per step, or stands if both sides are blocked. Starts to idle with probability 1/100.
    void walk_slowly(Game& game);
    /// Walks at 1.5 px per step. Starts to idle at a ledge, or with probability 1/100.
    void walk_fast(Game& game);
    /// As `walk_fast`, but only on a floor, and the RNG call precedes the ledge check.
    void walk_fast_on_floor(Game& game, Contacts touching);
    void move_up_out_of_solid(const Game& game);
    void apply_walking_friction();
};

/// A walking enemy that a hit stuns. The player can carry and throw it until it recovers.
struct StunnableEnemy : WalkingEnemy {
    void on_player_collision(Game& game, Player& player);
    /// Only a machete damages an incapacitated enemy.
    void on_whip_collision(Game& game, const Instance& whip);

protected:
    void apply_stomp(Game& game, Player& player);
    /// Stuns the enemy and pushes it away from `from_x`.
    void apply_whip_stun(Real from_x);

    /// Returns whether the enemy is inside a solid.
    bool is_crushed(const Game& game) const;
    void mark_dead_if_no_hp() {
        if (hp < 1 && !is_incapacitated()) status = Status::dead;
    }
    /// Decrements `status_timer` while on a floor, and starts to walk when it expires.
    void update_idle(Game& game, Contacts touching);
    /// As `update_idle`, but first hops if the enemy is on a floor beside a block.
    void update_idle_with_hop(Game& game, Contacts touching);
    /// Decrements the stun timer while the enemy is on the ground or held. Returns true once it has expired.
    bool tick_stun_timer(Game& game, bool on_ground, int landing_drop_count = 1);
    /// As `tick_stun_timer`, but returns true only if `hp` is positive.
    bool tick_stun_recovery(Game& game, bool on_ground, int landing_drop_count = 1) {
        return tick_stun_timer(game, on_ground, landing_drop_count) && hp > 0;
    }
    void recover_from_stun(Game& game);
    void bounce_off_solids(Contacts touching);
    /// Bounces an incapacitated enemy off solids, and marks it dead once it is stationary with no hp.
    void update_incapacitated_body(Contacts touching);

    struct StunnedSprites {
        Sprite lying, rising, falling, knocked_back, dropping;
    };
    void set_stunned_sprite(const StunnedSprites& sprites);
};

}  // namespace plumbline::engine
