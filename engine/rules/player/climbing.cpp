// Climbing on ladders, vines and ropes.
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {
namespace {

/// oLadderTop is a platform and does not inherit from oLadder, so it needs a separate test.
bool is_climbable_at(const Game& game, Real x, Real y) {
    return game.has_instance_at(oLadder, x, y) || game.has_instance_at(oLadderTop, x, y);
}

}  // namespace

void Player::update_climbing(Game& game) {
    constexpr Real acceleration = 0.6_gm;
    constexpr int jump_off_speed = 4;
    if (stance != Stance::climbing) {
        ladder_cooldown_ = std::max(ladder_cooldown_ - 1, 0);
        return;
    }
    close_cape(game);
    air_jump_ready_ = false;
    ladder_cooldown_ = 10;
    if (const Instance* ladder = game.find_first_at(oLadder, x, y)) x = ladder->x + 8;
    if (controls.is_horizontal_held()) facing = select_left_if(controls.left);

    if (controls.up) {
        if (is_climbable_at(game, x, y - 8)) y_acc_ -= acceleration;
    } else if (controls.down) {
        if (is_climbable_at(game, x, y + 8)) {
            y_acc_ += acceleration;
        } else {
            stance = Stance::falling;
        }
        if (contacts_.bottom) stance = Stance::standing;
    }

    if (controls.jump_pressed && !whipping_) {
        x_vel = controls.is_horizontal_held() ? jump_off_speed * sign(facing) : 0;
        y_acc_ -= jump_impulse;
        begin_jump(Stance::jumping);
        ladder_cooldown_ = 5;
    }
}

void Player::try_start_climbing(const Game& game) {
    if (ladder_cooldown_ > 0 || (!controls.up && !controls.down)) return;
    const bool on_ladder = is_climbable_at(game, x, y);
    const bool climbs_up =
        controls.up && (on_ladder || (is_in_air() && game.has_instance_at(oLadder, x, y - 8)));
    const bool climbs_down = controls.down && on_ladder && is_on_ground() && x_vel == 0 &&
                             game.has_instance_at(oLadderTop, x, y + 9);
    if (!climbs_up && !climbs_down) return;
    const Instance* ladder = game.find_first_touching(oLadder, *this, x, y - 8);
    if (ladder != nullptr && try_attach_to_ladder(*ladder) && !is_climbable_at(game, x, y))
        y = ladder->y + 14;
}

/// Starts climbing and returns true if the player is less than 4 pixels from the centre of `ladder`.
bool Player::try_attach_to_ladder(const Instance& ladder) {
    if (abs(x - (ladder.x + 8)) >= 4) return false;
    x = ladder.x + 8;
    clear_motion();
    stance = Stance::climbing;
    return true;
}

}  // namespace plumbline::engine
