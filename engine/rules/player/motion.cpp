// Integration of the player's acceleration, velocity and position.
#include "rules/items/ball.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"
#include "rules/terrain/push_block.hpp"

namespace plumbline::engine {
namespace {

constexpr int max_player_speed = 10;

}  // namespace

void Player::clear_motion() { x_vel = y_vel = x_acc_ = y_acc_ = 0; }

/// Returns the factors that multiply the x and y velocity in this step.
Player::Friction Player::compute_friction(Game& game) {
    if (stance == Stance::climbing) return {0.6_gm, 0.6_gm};
    const Real x_factor = is_in_air() ? 0.8_gm : compute_ground_friction(game);
    if (game.has_instance_at(oWeb, x, y)) {
        fall_steps = 0;
        return {0.2_gm, 0.2_gm};
    }
    if (game.has_instance_at(oWater, x, y)) {
        close_cape(game);
        return {x_factor, get_water_drag(game)};
    }
    swimming = false;
    return {x_factor, 1};
}

Real Player::compute_ground_friction(const Game& game) {
    constexpr int run_delay_steps = 10;
    const bool runs_by_ducking = game.program.settings.down_to_run && stance == Stance::ducking &&
                                 abs(x_vel) >= 2 && controls.is_horizontal_held();
    if ((run_held_ && is_on_ground() && run_steps_ >= run_delay_steps) || runs_by_ducking) {
        x_vel += controls.left ? -0.1_gm : 0.1_gm;
        x_speed_limit_ = 6;
        return 0.98_gm;
    }
    if (stance != Stance::ducking) return 0.6_gm;
    if (abs(x_vel) >= 2) {
        // Quirk: ducking during a run slides the player to the right, but stops leftward motion at once.
        x_vel *= 0.8_gm;
        if (x_vel < 0.5_gm) x_vel = 0;
    }
    x_speed_limit_ = 3;
    frame_speed = 0.8_gm;
    return 0.2_gm;
}

void Player::integrate_velocity(const Game& game, Friction factors) {
    constexpr int x_acc_limit = 9;
    x_vel = (x_vel + clamp_magnitude(x_acc_, x_acc_limit)) * factors.x;
    y_vel = (y_vel + clamp_magnitude(y_acc_, y_acc_limit_)) * factors.y;
    apply_chain_constraint(game, *this);
    x_vel = zero_if_negligible(clamp_magnitude(x_vel, x_speed_limit_));
    y_vel = zero_if_negligible(clamp_magnitude(y_vel, max_player_speed));
    x_acc_ = y_acc_ = 0;
}

/// On the ground, the player is raised 5 pixels, moved, and lowered again. This is the game's slope handling,
/// although no level has slopes. If the height changes, the move is repeated over a shorter distance.
void Player::integrate_position(Game& game) {
    if (!is_on_ground() || x_vel == 0) {
        move_and_push_blocks(game, x_vel, y_vel);
        return;
    }
    const Real start_x = x;
    const Real start_y = y;
    for (int pixel = contacts_.top ? 0 : 5; pixel > 0; --pixel) y -= 1;
    const Real lifted_y = y;
    const Real rise_pixels = start_y - y;
    const PixelOffset displacement = move_and_push_blocks(game, x_vel, y_vel + rise_pixels);
    const Real distance = hypot(x - start_x, y - start_y);
    if (distance <= std::abs(displacement.x)) return;
    x = start_x;
    y = lifted_y;
    const Real scale = std::abs(displacement.x) / distance * 0.9_gm;
    move_and_push_blocks(game, round(displacement.x * scale), round(displacement.y * scale + rise_pixels));
}

/// Unlike other bodies, the player pushes push blocks and lands on platforms.
PixelOffset Player::move_and_push_blocks(Game& game, Real dx, Real dy) {
    const PixelOffset displacement = compute_pixel_offset(game, dx, dy);
    sweep_horizontally(displacement.x, [&](const Box& leading_edge) {
        if (!game.has_solid_covering(leading_edge)) return false;
        Instance* block = game.may_have_terrain_in(oMoveableSolid, leading_edge)
                              ? game.find_first_covering(oSolid, leading_edge)
                              : nullptr;
        return block == nullptr || !block->is_a(oMoveableSolid) ||
               !try_push_block(game, *block, displacement.x < 0 ? -1 : 1);
    });
    sweep_vertically(game, displacement.y, [&] {
        return !controls.down && game.find_first_covering(oPlatform, get_floor_probe()) != nullptr &&
               !overlaps_terrain(game, oPlatform);
    });
    return displacement;
}

/// A stunned or dead player bounces like a thrown item.
void Player::update_incapacitated_motion(Game& game) {
    item_slot.drop_while_incapacitated(game);
    y_vel += bounced ? 1 : 0.6_gm;
    if (y_vel < 0 && is_touching_ceiling(game)) rebound_from_ceiling();
    if (is_touching_either_wall(game)) rebound_from_wall();
    if (is_touching_floor(game) || game.find_first_covering(oPlatform, get_floor_probe()) != nullptr) {
        rebound_from_floor();
        apply_floor_friction(game.has_instance_at(oIce, x, y + cell_size) ? 0.8_gm : 0.3_gm);
        bounced = true;
    }
    x_speed_limit_ = max_player_speed;
    x_vel = clamp_magnitude(x_vel, max_player_speed);
    y_vel = clamp_magnitude(y_vel, max_player_speed);
    move_and_push_blocks(game, x_vel, y_vel);
}

}  // namespace plumbline::engine
