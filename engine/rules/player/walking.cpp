// The order of the player's movement updates, and the rules for movement on the ground.
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {

void Player::update_controlled_motion(Game& game) {
    bounced = false;
    const Real start_x = x, start_y = y;
    read_controls(game);
    update_contacts(game);

    if (stance != Stance::climbing && stance != Stance::hanging) update_walking(game);
    update_climbing(game);
    resolve_terrain_contacts(game);
    update_jumping(game);
    update_looking_up();
    try_start_hanging(game);
    update_hanging(game);
    update_ducking(game);
    update_stance();
    try_start_climbing(game);

    Friction factors = compute_friction(game);
    if (is_sliding_on_ice(game)) factors = {0.98_gm, 1};
    if (is_on_ground()) update_grounded(game);
    if (stance == Stance::duck_to_hang) freeze_at_position(start_x, start_y);
    if (is_parachute_open(game) || is_cape_open(game)) factors.y = 0.5_gm;
    integrate_velocity(game, factors);
    integrate_position(game);
    select_sprite(game);
    update_animation_speed();
}

bool Player::is_sliding_on_ice(const Game& game) const {
    return contacts_.on_ice && stance != Stance::ducking && !game.run.equipment.spike_shoes;
}

void Player::update_grounded(Game& game) {
    push_steps_ = stance == Stance::running && is_pushing_wall() ? push_steps_ + 1 : 0;
    if (!controls.jump && !controls.down && !run_held_) x_speed_limit_ = 3;
    try_duck_to_hang(game);
}

void Player::freeze_at_position(Real target_x, Real target_y) {
    x = target_x;
    y = target_y;
    clear_motion();
    gravity_ = 0;
}

void Player::read_controls(const Game& game) {
    const ButtonStates& keys = game.keys;
    const bool is_digging = is_tunnel_man() && sprite == get_sprites().attacking && item_slot.empty();
    const bool may_jump = jump_cooldown == 0 && !is_digging;
    if (jump_cooldown > 0) --jump_cooldown;
    controls = {.left = keys.is_held(Button::left),
                .right = keys.is_held(Button::right),
                .up = keys.is_held(Button::up),
                .down = keys.is_held(Button::down),
                .jump = may_jump && keys.is_held(Button::jump),
                .attack = keys.is_held(Button::attack),
                .jump_pressed = may_jump && keys.was_pressed(Button::jump),
                .attack_pressed = keys.was_pressed(Button::attack),
                .item_pressed = keys.was_pressed(Button::item),
                .jump_released = may_jump && keys.was_released(Button::jump),
                .attack_released = keys.was_released(Button::attack),
                .left_held_steps = keys.is_held(Button::left) ? controls.left_held_steps + 1 : 0,
                .right_held_steps = keys.is_held(Button::right) ? controls.right_held_steps + 1 : 0};

    // Holding the attack button also starts a run, but after a delay.
    const bool attack_held = controls.attack && !whipping_;
    run_held_ = keys.is_held(Button::run) || attack_held;
    if (keys.is_held(Button::run)) run_steps_ = 100;
    if (attack_held) ++run_steps_;
    if (!run_held_ || !controls.is_horizontal_held()) run_steps_ = 0;
}

void Player::update_contacts(const Game& game) {
    contacts_ = {find_contacts(game)};
    contacts_.push_block_left =
        contacts_.left && game.find_first_covering(oMoveableSolid, get_side_probe(Side::left)) != nullptr;
    contacts_.push_block_right =
        contacts_.right && game.find_first_covering(oMoveableSolid, get_side_probe(Side::right)) != nullptr;
    if (game.may_have_terrain_in(oPlatform, make_rectangle(x + bounds.left, y + bounds.top, x + bounds.right,
                                                           y + bounds.bottom + 1))) {
        contacts_.platform_below = game.find_first_covering(oPlatform, get_floor_probe()) != nullptr;
        contacts_.in_platform = overlaps_terrain(game, oPlatform);
    }
    contacts_.water_above =
        controls.jump_pressed && game.find_first_covering(oWater, get_ceiling_probe()) != nullptr;
    contacts_.at_ladder = controls.up && overlaps_ladder(game);
    contacts_.on_ice = game.may_exist(oIce) && game.has_instance_at(oIce, x, y + 8);
}

void Player::update_walking(const Game& game) {
    // A press too short to start walking still applies a small acceleration on release.
    if (abs(x_vel) < 0.1_gm) {
        if (game.keys.was_released(Button::left)) x_acc_ -= 0.5_gm;
        if (game.keys.was_released(Button::right)) x_acc_ += 0.5_gm;
    }
    if (controls.left && !controls.right) accelerate_toward(Side::left, controls.left_held_steps > 2);
    if (controls.right && !controls.left)
        accelerate_toward(Side::right, controls.right_held_steps > 2 || contacts_.push_block_left);
}

void Player::accelerate_toward(Side side, bool past_input_delay) {
    constexpr int acceleration = 3;
    if (!contacts_.has_push_block_on(side)) {
        if (past_input_delay && (facing == side || abs(x_vel) < 0.1_gm)) x_acc_ += acceleration * sign(side);
    } else if (is_on_ground() && stance != Stance::ducking) {
        x_acc_ += sign(side);
        push_steps_ += 10;
    }
    facing = side;
}

void Player::resolve_terrain_contacts(const Game& game) {
    if (is_in_air()) y_acc_ += effective_gravity_;
    // A platform supports the player only if the player is entirely above it.
    const bool is_supported = contacts_.bottom || (contacts_.platform_below && !contacts_.in_platform);
    if (is_supported && is_in_air() && y_vel >= 0) {
        y_vel = y_acc_ = 0;
        stance = Stance::running;
    }
    if (contacts_.has_floor_or_platform() && !contacts_.in_platform) y_vel = 0;
    if (!is_supported && is_on_ground()) {
        stance = Stance::falling;
        y_acc_ += gravity_;
        air_jump_ready_ = true;
        if (game.run.equipment.gloves) hang_cooldown_ = 5;
    }
    if (contacts_.top && stance == Stance::jumping) y_vel = abs(y_vel * 0.3_gm);
    if (contacts_.has_wall_on(facing)) x_vel = 0;
}

void Player::update_looking_up() {
    if (controls.up && is_on_ground() && !contacts_.at_ladder && x_vel == 0 && x_acc_ == 0)
        stance = Stance::looking_up;
    if (!controls.up && stance == Stance::looking_up) stance = Stance::standing;
}

/// On solid ground, the down button ducks. On a platform, it starts climbing a ladder below, or else drops
/// through.
void Player::update_ducking(const Game& game) {
    if (!controls.down && stance == Stance::ducking) {
        stance = Stance::standing;
        x_vel = x_acc_ = 0;
    }
    if (!controls.down || !is_on_ground() || whipping_) return;
    if (contacts_.bottom) {
        stance = Stance::ducking;
    } else if (contacts_.platform_below) {
        fall_steps = 0;
        if (const Instance* ladder = game.find_first_touching(oLadder, *this, x, y + cell_size)) {
            try_attach_to_ladder(*ladder);
        } else {
            y += 1;
            stance = Stance::falling;
            y_acc_ += gravity_;
        }
    }
}

void Player::update_stance() {
    if (stance == Stance::running && x_vel == 0 && x_acc_ == 0) stance = Stance::standing;
    if (stance == Stance::standing && x_acc_ != 0) stance = Stance::running;
    if (is_in_air() && y_vel != 0) stance = y_vel < 0 ? Stance::jumping : Stance::falling;
    // The bounds are 2 pixels shorter during a fall, so the player fits into a gap one block high.
    bounds = {-5, static_cast<std::int8_t>(is_in_air() && y_vel > 0 ? -6 : -8), 5, 8};
}

}  // namespace plumbline::engine
