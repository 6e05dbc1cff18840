#pragma once

#include "rules/creatures/enemy.hpp"

namespace plumbline::engine {

/// An enemy with reduced gravity that idles until the player is near, and then hops toward the player.
struct HoppingEnemy : Enemy {
    static constexpr std::array statuses{Status::idle, Status::hopping, Status::airborne};
    static constexpr int detection_range = 64;

    void on_create(Game& game) {
        bounds = {4, 4, 12, 16};
        gravity = air_gravity = 0.2_gm;
        frame_speed = 0.4_gm;
        randomize_facing(game);
        swimming = game.has_instance_at(oWater, x, y);
    }

    void bind_variables(VariableBinder& variable) {
        bool faces_right = facing == Side::right;
        variable("facing", faces_right);
        facing = select_left_if(!faces_right);
        variable("swimming", swimming);
    }

protected:
    void bounce_off_walls(const Game& game) {
        if (is_touching_wall(game, Side::right)) x_vel = -1;
        if (is_touching_wall(game, Side::left)) x_vel = 1;
    }

    void hop_toward(Side side, int speed, int jump_speed) {
        facing = side;
        x_vel = speed * sign(side);
        y_vel = -jump_speed;
    }

    void stop_in_status(Game& game, Status new_status, int min_duration, int max_duration) {
        status = new_status;
        clear_velocity();
        status_timer = game.random.next_int(min_duration, max_duration);
    }

    /// Runs one step of the idle, hop and land cycle. `on_idle` may start a hop, and `on_hop` sets the
    /// velocity of the hop. Returns whether the enemy is on the floor.
    template <class OnIdle, class OnHop>
    bool update_hop_cycle(Game& game, int min_duration, int max_duration, OnIdle on_idle, OnHop on_hop) {
        bounce_off_walls(game);
        const bool grounded = is_touching_floor(game);
        switch (status) {
            case Status::idle:
                x_vel = 0;
                on_idle();
                break;
            case Status::hopping:
                if (grounded) on_hop();
                if (!grounded) status = Status::airborne;
                break;
            case Status::airborne:
                if (grounded) stop_in_status(game, Status::idle, min_duration, max_duration);
                break;
            default: status = Status::idle; x_vel = 0;
        }
        if (is_touching_ceiling(game)) y_vel = 1;
        return grounded;
    }

    /// Decrements `status_timer`. After it expires, starts a hop if the player is within `detection_range`.
    void wait_for_player(const Game& game) {
        if (tick_status_timer() && compute_box_distance(*this, game.get_player()) < detection_range)
            status = Status::hopping;
    }
};

}  // namespace plumbline::engine
