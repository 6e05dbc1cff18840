// The attack button with a held object that is not a weapon.
#include "rules/items/bomb.hpp"
#include "rules/items/damsel.hpp"
#include "rules/items/thrown_rope.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Sets the velocity of a launched object from the held buttons and the clearance above the player.
void set_throw_velocity(const Game& game, const Player& player, CarriableBody& portable) {
    const Controls& controls = player.controls;
    const int direction = sign(player.facing);
    portable.y_vel = controls.up ? (portable.heavy ? -4 : -9) : (portable.heavy ? -2 : -3);
    if (controls.down && player.is_on_ground()) {
        portable.x_vel *= 0.6_gm;
        portable.y_vel = 0.5_gm;
    } else if (controls.down) {
        portable.y_vel = 3;
    } else if (!game.run.equipment.mitt && game.has_solid_at(player.x + 8 * direction, player.y - 10)) {
        // Under a low ceiling, the throw is horizontal.
        portable.y_vel = 0;
        portable.x_vel += direction;
    }
}

/// A throw with the mitt is faster and nearly horizontal.
void apply_mitt_boost(const Controls& controls, CarriableBody& portable) {
    portable.x_vel += portable.x_vel < 0 ? -6 : 6;
    if (controls.down || !controls.up) portable.y_vel = controls.down ? 6 : -0.4_gm;
    portable.gravity = 0.1_gm;
}

}  // namespace

void start_safe_interval(Game& game, CarriableBody& portable) {
    portable.harmless_to_thrower = true;
    // Quirk: enemies have no event for this alarm, so a thrown enemy keeps the flag.
    if (portable.is_a(oItem)) game.set_alarm(instance_cast<Item>(portable), Item::SafetyAlarm{}, 10);
}

void launch_forward(Game& game, CarriableBody& portable) {
    const Player& player = game.get_player();
    portable.held = false;
    portable.x_vel = (portable.heavy ? 4 : 8) * sign(player.facing) + player.x_vel;
    start_safe_interval(game, portable);
}

void ItemSlot::use_item(Game& game) {
    CarriableBody& held_item = get_held(game);
    switch (held_item.sprite == sBombArmed ? UseAction::throw_item
                                           : get_item_traits(held_item.object).use_action) {
        case UseAction::throw_item: throw_held(game, held_item); break;
        case UseAction::light_fuse: instance_cast<Bomb>(held_item).light_fuse(game); break;
        case UseAction::deploy_rope: use_rope(game, instance_cast<ThrownRope>(held_item)); break;
        default: use_weapon(game, held_item);
    }
    CarriableBody* still_held = get_held_or_null(game);
    if (still_held == nullptr) return clear();
    const Player& player = game.get_player();
    if (player.controls.down) still_held->x = player.x;
    still_held->y = player.y;
}

void ItemSlot::use_rope(Game& game, ThrownRope& held_rope) {
    const Player& player = game.get_player();
    if (!player.controls.down && player.is_head_blocked()) return;
    held_rope.held = false;
    if (!player.controls.down) {
        held_rope.throw_upward(player.x);
        return equip_stored_item(game, stored_object_);
    }
    // The clearance tests differ slightly from those of the rope button, and a blocked rope is dropped
    // forward.
    ThrownRope& rope = player.create_rope_ahead(game);
    const bool right_is_clear = player.x < rope.x && !game.has_solid_at(player.x + 2, player.y);
    const bool needs_clear_column = right_is_clear || !game.has_solid_at(player.x - 2, player.y);
    if (!needs_clear_column || rope.move_to_clear_column(game, select_left_if(right_is_clear))) {
        rope.anchor_rope(game);
    } else {
        auto& dropped_rope = game.create_instance<ThrownRope>(oRopeThrow, held_rope.x, held_rope.y);
        dropped_rope.x_vel = 3.2_gm * sign(player.facing);
        dropped_rope.y_vel = 0.5_gm;
        game.destroy_instance(rope);
    }
    game.destroy_instance(held_rope);
    equip_stored_item(game, stored_object_);
}

void ItemSlot::throw_held(Game& game, CarriableBody& portable) {
    const Player& player = game.get_player();
    if (portable.is_a(oDamsel)) {
        instance_cast<Damsel>(portable).apply_stun();
        portable.y -= 4;
    }
    const int forward_offset = 8 * sign(player.facing);
    const Real wall_adjusted_x = portable.x - forward_offset;
    const Real floor_adjusted_y = portable.y - 2;
    for_each_held(game, [&](CarriableBody& thrown) {
        launch_forward(game, thrown);
        if (game.has_solid_at(player.x + forward_offset, player.y)) thrown.x = wall_adjusted_x;
        if (player.controls.down && player.is_on_ground()) thrown.y = floor_adjusted_y;
        set_throw_velocity(game, player, thrown);
        if (game.run.equipment.mitt && !player.has_duck_sprite()) apply_mitt_boost(player.controls, thrown);
    });
    clear_held_handle();
    if (portable.sprite == sBombArmed) equip_stored_item(game, stored_object_);
}

}  // namespace plumbline::engine
