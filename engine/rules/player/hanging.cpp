// Hanging from ledges, tree trunks and, with climbing gloves, any wall.
#include "rules/creatures/monkey.hpp"
#include "rules/items/item.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {

/// Whether the player presses against a wall on `side` that has an instance of `family` at hand height.
bool Player::can_reach_wall(const Game& game, Object family, Side side) const {
    const Real hand_x = x + 9 * sign(side);
    return controls.is_held_toward(side) && contacts_.has_wall_on(side) &&
           (game.has_instance_at(family, hand_x, y - 5) || game.has_instance_at(family, hand_x, y - 6));
}

/// A tree trunk can be grabbed at any height.
bool Player::can_grab_tree(const Game& game, Side side) const { return can_reach_wall(game, oTree, side); }

/// A ledge requires empty space above it, and no floor directly below the player.
bool Player::can_grab_ledge(const Game& game, Side side) const {
    return can_reach_wall(game, oSolid, side) && !game.has_solid_at(x + 9 * sign(side), y - 9) &&
           !game.has_solid_at(x, y + 9);
}

/// An arrow that is stuck in a wall acts as a ledge.
bool Player::can_grab_arrow(const Game& game) const {
    if (stance != Stance::falling || !game.may_exist(oArrow)) return false;
    const auto has_arrow_at = [&](int offset_y) { return game.has_instance_at(oArrow, x, y + offset_y); };
    return (has_arrow_at(-5) || has_arrow_at(-6)) && !has_arrow_at(-9) && !has_arrow_at(9) &&
           instance_cast<Item>(*game.find_nearest(oArrow, x, y - 5)).stuck;
}

void Player::try_start_hanging(const Game& game) {
    const auto can_grab = [&](Side side) {
        if (game.run.equipment.gloves && y_vel > 0) return can_reach_wall(game, oSolid, side);
        return can_grab_tree(game, side) || can_grab_ledge(game, side);
    };
    if (hang_cooldown_ > 0) {
        --hang_cooldown_;
        return;
    }
    if (contacts_.top || y <= cell_size || is_on_ground()) return;
    if (can_grab(Side::right) || can_grab(Side::left)) {
        x = snap_to_multiple(x, 1);
        y = snap_to_multiple(y, 8);
    } else if (!can_grab_arrow(game)) {
        return;
    }
    stance = Stance::hanging;
    y_vel = y_acc_ = gravity_ = 0;
}

void Player::update_hanging(Game& game) {
    if (stance != Stance::hanging) {
        gravity_ = 1;
        return;
    }
    close_cape(game);
    air_jump_ready_ = false;
    if (controls.jump_pressed) {
        if (controls.down) {
            release_ledge(game.run.equipment.gloves ? 10 : 5);
        } else if (controls.is_held_toward(get_opposite_side(facing))) {
            release_ledge(3);
        } else {
            gravity_ = 1;
            stance = Stance::jumping;
            y_acc_ -= jump_impulse;
            x -= 2 * sign(facing);
            hang_cooldown_ = 3;
        }
    }
    // Quirk: a jump starts 2 pixels from the wall, so this release usually follows and adds 1 to the jump
    // impulse.
    if (!is_touching_wall(game, facing, 2)) release_ledge(4);
}

void Player::release_ledge(int cooldown_steps) {
    gravity_ = 1;
    stance = Stance::falling;
    y_acc_ -= gravity_;
    hang_cooldown_ = cooldown_steps;
}

/// Crawling off an edge starts the transition to hanging, drops the held object and detaches any monkeys.
void Player::try_duck_to_hang(Game& game) {
    const int direction = sign(facing);
    if (stance != Stance::ducking || abs(x_vel) >= 3 || !controls.is_held_toward(facing)) return;
    if (!game.has_solid_at(x, y + 9) || game.has_solid_at(x + direction, y + 9)) return;
    stance = Stance::duck_to_hang;
    item_slot.drop_with_idol_offset(game, direction, -4);
    detach_monkeys(game, direction);
}

void Player::finish_duck_to_hang(const Game& game) {
    x = snap_to_multiple(x, 1);
    y = snap_to_multiple(y + cell_size, 8);
    clear_motion();
    gravity_ = 0;
    const Real ahead_x = x + 8 * sign(facing);
    const Instance* ladder = game.find_first_at(oLadder, ahead_x, y);
    if (ladder == nullptr) ladder = game.find_first_at(oLadderTop, ahead_x, y);
    if (ladder != nullptr) {
        stance = Stance::climbing;
        x = ladder->x + 8;
    } else {
        stance = Stance::hanging;
        x += facing == Side::left ? -5 : 6;
        facing = get_opposite_side(facing);
    }
}

}  // namespace plumbline::engine
