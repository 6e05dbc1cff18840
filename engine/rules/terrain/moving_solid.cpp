#include "rules/terrain/moving_solid.hpp"

#include <cmath>
#include <cstdlib>

#include "rules/player/player.hpp"

namespace plumbline::engine {

bool MovingSolid::is_supporting_player(const Player& player, int distance) const {
    return shape_intersects_area(*this, player.get_floor_probe(distance));
}

// Each try_move function moves the player first, then the solid by 1 pixel. If the player is blocked in the
// solid's path, the function returns false and the solid does not move.

bool MovingSolid::try_move_sideways(Game& game, Side direction, bool may_carry, bool& carried) {
    Player& player = game.get_player();
    if (may_carry && is_supporting_player(player)) {
        if (!player.is_touching_wall(game, direction)) {
            player.x += sign(direction);
            carried = true;
        }
    } else if (shape_intersects_area(*this, player.get_side_probe(get_opposite_side(direction)))) {
        if (player.is_touching_wall(game, direction)) return false;
        player.x += sign(direction);
    }
    game.set_position(*this, x + sign(direction), y);
    return true;
}

bool MovingSolid::try_move_down(Game& game) {
    Player& player = game.get_player();
    if (is_supporting_player(player, 2)) {
        // Quirk: the solid is displaced only 5 pixels for the floor test, so it still supports a player who
        // overlaps it more deeply.
        constexpr int test_offset = 5;
        game.set_position(*this, x, y + test_offset);
        player.y += static_cast<int>(!player.is_touching_floor(game));
        game.set_position(*this, x, y - test_offset);
    } else if (shape_intersects_area(*this, player.get_ceiling_probe())) {
        if (player.is_touching_floor(game)) return false;
        player.y += 1;
    }
    game.set_position(*this, x, y + 1);
    return true;
}

bool MovingSolid::try_move_up(Game& game) {
    Player& player = game.get_player();
    if (is_supporting_player(player)) {
        if (player.is_touching_ceiling(game)) return false;
        player.y -= 1;
    }
    if (shape_intersects_area(*this, player.get_ceiling_probe())) player.interrupt_jump();
    game.set_position(*this, x, y - 1);
    return true;
}

void MovingSolid::integrate_motion(Game& game, bool& player_carried) {
    x_vel = zero_if_negligible(x_vel);
    y_vel = zero_if_negligible(y_vel + y_acc);
    const PixelOffset displacement = compute_pixel_offset(game, x_vel, y_vel);
    const bool may_carry = !player_carried;
    int remaining_x = std::abs(displacement.x);
    while (remaining_x > 0 &&
           try_move_sideways(game, select_left_if(displacement.x < 0), may_carry, player_carried))
        --remaining_x;
    int remaining_y = displacement.y;
    while (remaining_y > 0 && try_move_down(game)) --remaining_y;
    while (remaining_y < 0 && try_move_up(game)) ++remaining_y;
}

void update_moving_solids(Game& game) {
    // Fast path: skips the ordered iteration when no solid moves. A velocity of -0.0 counts as moving,
    // because the update must reset it to 0.
    bool any_moving = false;
    game.for_each_indexed(get_family(oMovingSolid), [&](const Instance& instance) {
        const auto& solid = instance_cast<MovingSolid>(instance);
        any_moving = any_moving || !is_zero_velocity(solid.x_vel, solid.y_vel) || solid.y_acc != 0;
    });
    if (!any_moving) return;
    bool player_carried = false;
    game.for_each_instance(oMovingSolid, [&](Instance& solid) {
        instance_cast<MovingSolid>(solid).integrate_motion(game, player_carried);
    });
}

}  // namespace plumbline::engine
