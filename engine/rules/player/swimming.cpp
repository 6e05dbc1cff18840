// The effects of water on the player.
#include "rules/effects/particles.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {

/// Creates a splash and sets the swimming flag when the player's origin enters water. `compute_friction`
/// clears the flag.
void Player::detect_water_entry(Game& game) {
    if (game.has_instance_at(oWaterSwim, x, y)) update_swimming_flag(game, swimming, true, x, y - 8);
}

/// While the player swims, resets the fall timer and creates a bubble every 21 steps.
void Player::update_swimming(Game& game) {
    constexpr int bubble_interval_steps = 20;
    if (!swimming || game.has_instance_at(oLava, x, y)) {
        bubble_timer_ = bubble_interval_steps;
        return;
    }
    fall_steps = 0;
    if (bubble_timer_-- > 0) return;
    game.create_instance(oBubble, x, y - 4);
    bubble_timer_ = bubble_interval_steps;
}

/// Handles a jump press with water directly above the player: the jump impulse plus extra upward velocity.
void Player::apply_swim_impulse() {
    constexpr int swim_impulse = 3;
    y_acc_ -= jump_impulse;
    y_vel -= swim_impulse;
    x_acc_ += x_vel / 2;
    gravity_ = 1;
    begin_jump(Stance::jumping);
}

/// Returns the factor that multiplies the y velocity in water.
Real Player::get_water_drag(const Game& game) const {
    if (stance == Stance::falling && y_vel > 0) return 0.5_gm;
    const bool head_submerged = game.has_instance_at(oWater, x, y - 9);
    return head_submerged ? 0.9_gm : 1;
}

}  // namespace plumbline::engine
