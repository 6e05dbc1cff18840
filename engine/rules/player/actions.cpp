// Handlers for the attack, item, bomb, rope and pay buttons.
#include "core/game_over.hpp"
#include "rules/items/bomb.hpp"
#include "rules/items/loot.hpp"
#include "rules/items/thrown_rope.hpp"
#include "rules/player/player.hpp"
#include "rules/player/whip.hpp"
#include "rules/player/worn_items.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {

void Player::update_actions(Game& game) {
    if (dead) controls.attack_pressed = game.keys.was_pressed(Button::attack);
    if (sprite == get_sprites().attacking) update_swing(game, *this);
    if (!whipping_) {
        destroy_all_instances(game, oWhip);
        destroy_all_instances(game, oWhipPre);
    }
    check_for_theft(game, *this);
    if (controls.up && controls.attack_pressed) open_containers(game);
    try_enter_door(game);
    if (dead && (game.keys.was_pressed(Button::attack) || game.devices.keys.was_pressed(key_escape)))
        advance_game_over(game);
    if (active && !is_incapacitated()) {
        handle_action_buttons(game);
        if (game.keys.was_pressed(Button::pay) && is_level_room(game.room)) handle_pay_button(game, *this);
    }
    item_slot.bow.handle_attack_button(game, *this);
}

bool Player::is_in_shop(const Game& game) {
    teleport_target = {x, y};
    return game.level.is_in_shop(x, y);
}

void Player::begin_swing(Real animation_speed) {
    switch_sprite(get_sprites().attacking);
    frame = 0;
    frame_speed = animation_speed;
    whipping_ = true;
}

void Player::open_containers(Game& game) {
    for (const Object object_type : {oChest, oCrate, oFlareCrate}) {
        if (!controls.attack_pressed || !game.has_instance_at(object_type, x, y)) continue;
        Instance* container = game.find_first_touching(object_type, *this, x, y);
        if (container == nullptr)
            throw_original_error("the player opens a chest or crate, but does not collide with its shape");
        if (container->sprite == sChestOpen) continue;
        controls.attack_pressed = false;
        if (object_type == oChest) return open_chest(game, *container);
        create_crate_contents(game, *container);
        if (container == item_slot.get_held_or_null(game)) item_slot.clear();
        game.create_instance(oPoof, container->x, container->y);
        game.destroy_instance(*container);
    }
}

/// Handles the item, rope and bomb buttons. Returns false if none of them applies.
bool Player::try_use_supplies(Game& game) {
    const auto can_use_supply = [&](Button button, int supply_count) {
        return game.keys.was_pressed(button) && supply_count > 0 && game.run.life > 0 && !whipping_;
    };
    if (controls.item_pressed && !whipping_) {
        item_slot.cycle_item(game);
    } else if (can_use_supply(Button::rope, game.run.ropes)) {
        controls.down ? lower_rope(game) : throw_rope(game);
    } else if (can_use_supply(Button::bomb, game.run.bombs)) {
        item_slot.bow.is_armed() ? item_slot.bow.attach_bomb(game, *this) : throw_bomb(game);
    } else {
        return false;
    }
    return true;
}

/// The Tunnel Man can swing his mattock only on the ground.
void Player::begin_unarmed_swing() {
    frame_speed = 0.6_gm;
    if (!is_tunnel_man() || is_on_ground()) begin_swing(frame_speed);
}

void Player::handle_action_buttons(Game& game) {
    if (is_level_room(game.room) && try_use_supplies(game)) return;
    if (!controls.attack_pressed) return;
    if (!item_slot.empty()) return item_slot.use_item(game);
    if (stance != Stance::ducking && stance != Stance::duck_to_hang && !whipping_ && !is_exiting()) {
        begin_unarmed_swing();
    } else if (controls.down) {
        item_slot.pick_up_nearest(game);
    }
}

void Player::throw_bomb(Game& game) const {
    --game.run.bombs;
    auto& bomb = game.create_instance<Bomb>(oBomb, x, y);
    bomb.sticky = game.run.equipment.paste;
    bomb.light_fuse(game);
    launch_forward(game, bomb);
    bomb.y_vel = controls.down ? 3 : controls.up ? -9 : -3;
    if (controls.down && is_on_ground()) bomb.x_vel *= 0.1_gm;
}

void Player::throw_rope(Game& game) const {
    if (is_head_blocked()) return;
    --game.run.ropes;
    game.create_instance<ThrownRope>(oRopeThrow, x, y).throw_upward(x);
}

ThrownRope& Player::create_rope_ahead(Game& game) const {
    auto& rope = game.create_instance<ThrownRope>(oRopeThrow, x + cell_size * sign(facing), y);
    rope.x = snap_to_multiple(rope.x, cell_size);
    rope.y = snap_to_multiple(rope.y, 1);
    return rope;
}

/// Anchors a rope in the column in front of the player, unless a solid blocks it.
void Player::lower_rope(Game& game) const {
    ThrownRope& rope = create_rope_ahead(game);
    const Side rope_side = select_left_if(x >= rope.x);
    if (game.has_solid_at(x + 8 * sign(rope_side), y) ||
        !rope.move_to_clear_column(game, get_opposite_side(rope_side))) {
        return game.destroy_instance(rope);
    }
    --game.run.ropes;
    rope.anchor_rope(game);
}

}  // namespace plumbline::engine
