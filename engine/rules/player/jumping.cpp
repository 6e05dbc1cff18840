// The jump button, except on ladders and ledges.
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"
#include "rules/terrain/web.hpp"

namespace plumbline::engine {

void Player::update_jumping(Game& game) {
    if (controls.jump_released && is_in_air()) {
        air_jump_ready_ = true;
    } else if (is_on_ground()) {
        close_cape(game);
        air_jump_ready_ = false;
    }

    const bool pressed = controls.jump_pressed;
    const bool can_air_jump = air_jump_ready_ && is_in_air();
    if (pressed && game.has_instance_at(oWeb, x, y)) {
        jump_in_web(game);
    } else if (pressed && contacts_.water_above) {
        apply_swim_impulse();
    } else if (pressed && can_air_jump && game.run.equipment.cape) {
        toggle_cape(game);
    } else if (controls.jump && can_air_jump && game.run.equipment.jetpack && jetpack_fuel_ > 0) {
        fire_jetpack(game);
    } else if (pressed && is_on_ground() && fall_steps == 0) {
        jump_from_ground(game);
    }

    // Gravity ramps up over 10 steps, or at once when the button is released, so a longer press jumps higher.
    jump_steps_ = controls.jump ? std::min(jump_steps_ + 1, full_jump_steps) : full_jump_steps;
    effective_gravity_ = Real{jump_steps_} / full_jump_steps * gravity_;
}

void Player::begin_jump(Stance jump_stance) {
    stance = jump_stance;
    jump_steps_ = 0;
}

void Player::interrupt_jump() {
    if (std::exchange(jump_steps_, full_jump_steps) < full_jump_steps) y_vel = -2;
}

void Player::jump_from_ground(const Game& game) {
    y_acc_ -= jump_impulse;
    x_acc_ += abs(x_vel) > 3 ? x_vel * 2 : x_vel / 2;
    if (game.run.equipment.jordans) {
        y_acc_ *= 3;
        y_acc_limit_ = 12;
        gravity_ = 0.5_gm;
    } else if (game.run.equipment.spring_shoes) {
        y_acc_ *= 1.5_gm;
    } else {
        gravity_ = 1;
    }
    push_steps_ = 0;
    begin_jump(Stance::falling);
}

/// Damages the web and applies the same upward impulse as swimming.
void Player::jump_in_web(Game& game) {
    Instance* web = game.find_first_touching(oWeb, *this, x, y);
    if (web == nullptr)
        throw_original_error(
            "the player jumps at a point inside an oWeb, but does not collide with its shape");
    instance_cast<Web>(web)->apply_jump_damage();
    apply_swim_impulse();
}

void Player::fire_jetpack(Game& game) {
    y_acc_ -= 2;
    y_vel = -1;
    --jetpack_fuel_;
    if (alarms[JetpackAlarm::index] == 0) game.set_alarm(*this, JetpackAlarm{}, 3);
    begin_jump(Stance::jumping);
    gravity_ = 0;
}

}  // namespace plumbline::engine
