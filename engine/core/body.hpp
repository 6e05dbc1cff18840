#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

#include "core/game.hpp"

namespace plumbline::engine {

enum class Side : std::int8_t { left = -1, right = 1 };

constexpr int sign(Side side) { return static_cast<int>(side); }
constexpr Side get_opposite_side(Side side) { return side == Side::left ? Side::right : Side::left; }
constexpr Side select_left_if(bool condition) { return condition ? Side::left : Side::right; }

inline Real zero_if_negligible(Real speed) { return abs(speed) < 0.1_gm ? 0 : speed; }

/// False for negative zero, which a trace distinguishes from zero.
inline bool is_zero_velocity(Real x_vel, Real y_vel) {
    return (std::bit_cast<std::uint64_t>(x_vel) | std::bit_cast<std::uint64_t>(y_vel)) == 0;
}

/// An instance with a velocity, in pixels per step.
struct MovingInstance : ExtendedInstance {
    Real x_vel, y_vel;

    void clear_velocity() { x_vel = y_vel = 0; }
    /// Moves without terrain collisions, and adds `acceleration` to `y_vel` while that is below 6 pixels per
    /// step.
    void apply_ballistic_motion(Real acceleration) {
        x += x_vel;
        y += y_vel;
        if (y_vel < 6) y_vel += acceleration;
    }
    bool is_faster_than(Real speed) const { return abs(x_vel) > speed || abs(y_vel) > speed; }

    void write_trace_fields(FieldWriter write_field) const {
        write_field(Field::x_vel, x_vel);
        write_field(Field::y_vel, y_vel);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), x_vel, y_vel);
    }
};

/// The box for terrain collisions, relative to the body's position. `right` and `bottom` are exclusive.
struct CollisionBounds {
    std::int8_t left = -4, top = -4, right = 4, bottom = 4;
};

/// The sides on which a body touches a solid.
struct Contacts {
    bool left = false, right = false, top = false, bottom = false;

    bool has_wall_on(Side side) const { return side == Side::left ? left : right; }
    bool has_wall() const { return left || right; }
};

/// A displacement in whole pixels.
struct PixelOffset {
    int x = 0, y = 0;
};

/// Adds terrain probes and collision response to `Base`, which must have a velocity.
template <class Base>
struct TerrainCollider : Base {
    using Base::x, Base::y, Base::x_vel, Base::y_vel;

    CollisionBounds bounds;

    /// Returns the line of pixels at `distance` beyond an edge.
    Box get_side_probe(Side side, int distance = 1, int from_top = 0) const {
        const int column =
            round(side == Side::left ? x + bounds.left - distance : x + bounds.right + distance - 1);
        return make_box_from_corners(column, round(y + bounds.top + from_top), column,
                                     round(y + bounds.bottom - 1));
    }
    Box get_ceiling_probe(int distance = 1) const { return get_row_probe(y + bounds.top - distance); }
    Box get_floor_probe(int distance = 1) const { return get_row_probe(y + bounds.bottom + distance - 1); }

    bool is_touching_wall(const Game& game, Side side, int distance = 1) const {
        return game.has_solid_covering(get_side_probe(side, distance));
    }
    bool is_touching_either_wall(const Game& game) const {
        return is_touching_wall(game, Side::left) || is_touching_wall(game, Side::right);
    }
    bool is_touching_ceiling(const Game& game) const { return game.has_solid_covering(get_ceiling_probe()); }
    bool is_touching_floor(const Game& game, int distance = 1) const {
        return game.has_solid_covering(get_floor_probe(distance));
    }
    Contacts find_contacts(const Game& game) const {
        return {is_touching_wall(game, Side::left), is_touching_wall(game, Side::right),
                is_touching_ceiling(game), is_touching_floor(game)};
    }

    /// Whether terrain of a family has a pixel within the bounds, shrunk by `inset` on every side.
    bool overlaps_terrain(const Game& game, Object family, int inset = 0) const;
    bool overlaps_solid(const Game& game) const { return overlaps_terrain(game, oSolid); }
    bool overlaps_ladder(const Game& game) const {
        return overlaps_terrain(game, oLadderTop, 8) || overlaps_terrain(game, oLadder, 8);
    }

    /// Moves by `dx` and then by `dy`, one pixel at a time, until a solid blocks that axis.
    void move_with_collisions(const Game& game, Real dx, Real dy) {
        if (dx.to_double() == 0 && dy.to_double() == 0) return;
        const PixelOffset offset = compute_pixel_offset(game, dx, dy);
        sweep_horizontally(offset.x,
                           [&](const Box& next_probe) { return game.has_solid_covering(next_probe); });
        sweep_vertically(game, offset.y, [] { return false; });
    }
    void move_with_collisions(const Game& game) { move_with_collisions(game, x_vel, y_vel); }

    /// Multiplies `x_vel` by `friction`, or zeroes it below 0.1.
    void apply_floor_friction(Real friction) { x_vel = abs(x_vel) < 0.1_gm ? 0 : x_vel * friction; }
    void rebound_from_wall() { x_vel = -x_vel * 0.5_gm; }
    void rebound_from_ceiling() { y_vel = -y_vel * 0.8_gm; }
    void rebound_from_floor() { y_vel = y_vel > 1 ? -y_vel * 0.5_gm : 0; }
    /// Moves one pixel away from a wall, unless both sides touch a wall.
    void separate_from_wall(Contacts touching) {
        if (touching.left != touching.right) x += touching.left ? 1 : -1;
    }
    /// If the body touches a ceiling, rebounds while rising, and otherwise moves down one pixel.
    void resolve_ceiling_contact(const Game& game) {
        if (!is_touching_ceiling(game)) return;
        if (y_vel < 0) return rebound_from_ceiling();
        y += 1;
    }
    /// Moves up one pixel if the body would still touch the floor there. Returns whether it moved.
    bool separate_from_floor(const Game& game) {
        y -= 1;
        if (is_touching_floor(game)) return true;
        y += 1;
        return false;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Base>(this), bounds); }

protected:
    /// Bodies move by whole pixels. A fractional speed of 1/n adds one pixel in every nth step.
    static PixelOffset compute_pixel_offset(const Game& game, Real dx, Real dy) {
        return {to_whole_pixels(dx, game.clock), to_whole_pixels(dy, game.clock)};
    }

    // The top five pixels of a body pass through walls.
    template <class IsBlocked>
    void sweep_horizontally(int pixels, IsBlocked is_blocked) {
        const Side side = select_left_if(pixels < 0);
        for (int remaining = std::abs(pixels); remaining > 0 && !is_blocked(get_side_probe(side, 1, 5));
             --remaining)
            x += sign(side);
    }

    template <class HasLanded>
    void sweep_vertically(const Game& game, int pixels, HasLanded has_landed) {
        if (pixels > 1 && is_fall_path_clear(game, pixels)) {
            y += pixels;
            return;
        }
        for (; pixels > 0 && !is_touching_floor(game) && !has_landed(); --pixels) y += 1;
        for (; pixels < 0 && !is_touching_ceiling(game); ++pixels) y -= 1;
    }

private:
    /// A fast path. From a whole-pixel position, one long move rounds the same as many one-pixel moves.
    bool is_fall_path_clear(const Game& game, int pixels) const {
        Box path = get_floor_probe();
        path.bottom += pixels - 1;
        return y.to_double() == static_cast<int>(y.to_double()) && !game.may_have_terrain_in(oSolid, path) &&
               !game.may_have_terrain_in(oPlatform, path);
    }

    Box get_row_probe(Real row) const {
        return {round(x + bounds.left), round(row), round(x + bounds.right - 1), round(row)};
    }

    static int to_whole_pixels(Real velocity, int clock) {
        const Real speed = abs(velocity);
        int pixels = static_cast<int>(speed.to_double());
        if (const Real fraction = speed - pixels; fraction != 0) {
            const std::int64_t period = std::llrint(1 / fraction.to_double());
            if (clock == 0 || (period <= clock && clock % static_cast<int>(period) == 0)) ++pixels;
        }
        return velocity < 0 ? -pixels : pixels;
    }
};

/// An instance that collides with terrain.
using Body = TerrainCollider<MovingInstance>;

template <class Base>
bool TerrainCollider<Base>::overlaps_terrain(const Game& game, Object family, int inset) const {
    const int far_inset = inset == 0 ? 1 : inset;
    const Real left = x + bounds.left + inset;
    const Real top = y + bounds.top + inset;
    const Real right = x + bounds.right - far_inset;
    const Real bottom = y + bounds.bottom - far_inset;
    // The runner tests the bounding boxes unrounded, and then the pixels rounded.
    return game.has_terrain_covering(
        family, make_box_from_corners(floor(left), floor(top), floor(right), floor(bottom)),
        make_box_from_corners(round(left), round(top), round(right), round(bottom)));
}

/// A body that the player can pick up: an item, or a stunned or dead creature.
struct CarriableBody : Body {
    Real gravity = 0.6_gm;
    bool held = false, armed = false, heavy = false;
    bool harmless_to_thrower = false;  ///< Set for a short time after a throw.

    void write_trace_fields(FieldWriter write_field) const {
        Body::write_trace_fields(write_field);
        write_field(Field::held, held);
        write_field(Field::armed, armed);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Body>(this), gravity, held, armed, heavy, harmless_to_thrower);
    }
};

/// Calls `physics`, which may read only `body`, `gravity` and the terrain within one block of `body`. If it
/// leaves a motionless body unchanged, it will do so again until that terrain changes.
template <class Physics>
[[gnu::always_inline]] inline Sleep run_physics(const Body& body, const Real& gravity, Physics physics) {
    const auto get_state = [&] {
        return std::array{body.x.to_double(), body.y.to_double(), gravity.to_double()};
    };
    const bool was_motionless = is_zero_velocity(body.x_vel, body.y_vel);
    const std::array previous_state = get_state();
    physics();
    return sleep_if(
        was_motionless && is_zero_velocity(body.x_vel, body.y_vel) && get_state() == previous_state,
        Sleep::until_terrain_changes);
}

/// If `body` is in lava, zeroes its velocity and lowers it by 0.05 pixels. Returns whether it is in lava.
inline bool sink_in_lava(const Game& game, Body& body) {
    if (!game.has_instance_in(oLava, make_square(body.x, body.y, 3))) return false;
    body.clear_velocity();
    body.y += 0.05_gm;
    return true;
}

inline bool is_submerged_in_lava(const Game& game, const Body& body) {
    return game.has_instance_at(oLava, body.x, body.y - 5);
}

}  // namespace plumbline::engine
