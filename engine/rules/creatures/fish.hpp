#pragma once

#include "gm/trigonometry.hpp"
#include "rules/creatures/enemy.hpp"

namespace plumbline::engine {

/// An aquatic enemy. It moves along `heading`, so hits that change its velocity do not move it.
struct Fish : Enemy {
    static constexpr int angle_right = 0, angle_left = 180;

    Real heading;

    Fish() {
        bounds = {0, 0, 8, 8};
        frame_speed = 0.5_gm;
    }

    void bind_variables(VariableBinder& variable) { variable("dir", heading); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Enemy>(this), heading); }

protected:
    static constexpr int attack_range = 90;

    static bool is_valid_target(const Player& player) { return player.swimming && !player.dead; }
    static bool is_open_water_at(const Game& game, Real at_x, Real at_y) {
        return game.has_instance_at(oWater, at_x, at_y) && !game.has_solid_at(at_x, at_y);
    }
    bool is_heading_left() const { return heading > 90 && heading < 270; }

    /// Swims horizontally at 1 pixel per step, and reverses at an obstacle.
    void update_patrol(const Game& game) {
        const bool right = heading == angle_right;
        if (is_open_water_at(game, right ? x + 10 : x - 2, y)) {
            move_with_collisions(game, right ? 1 : -1, 0);
        } else {
            heading = right ? angle_left : angle_right;
        }
    }

    /// Moves 1 pixel toward the offset (`dx`, `dy`), with a random error of up to 1 degree. Returns false,
    /// without moving, if the destination is not water.
    bool swim_toward(Game& game, Real dx, Real dy) {
        heading = game.random.add_jitter(compute_direction(dx, dy), 1);
        const Rotation turn = make_rotation(heading);
        if (!game.has_instance_at(oWater, x + turn.cos, y - turn.sin)) return false;
        move_with_collisions(game, turn.cos, -turn.sin);
        return true;
    }

    void abandon_chase(Game& game) {
        status = Status::pausing;
        status_timer = game.random.next_int(20, 40);
    }

    void update_pause(Game& game) {
        if (!tick_status_timer()) return;
        status = Status::idle;
        heading = game.random.next_int(0, 1) * angle_left;
    }

    /// Replaces a small fish with a fish bone if it is out of water.
    void destroy_if_out_of_water(Game& game) {
        if (game.has_instance_at(oWater, x + 4, y + 4)) return;
        game.create_instance(oFishBone, x, y);
        game.destroy_instance(*this);
    }
};

}  // namespace plumbline::engine
