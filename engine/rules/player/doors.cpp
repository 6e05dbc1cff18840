// Exiting the level, and delivering idols and damsels to the exit.
#include <utility>

#include "rules/creatures/monkey.hpp"
#include "rules/items/damsel.hpp"
#include "rules/items/idol.hpp"
#include "rules/items/treasure.hpp"
#include "rules/player/door_destinations.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {

void Player::try_enter_door(Game& game) {
    if (!controls.up || !is_on_ground() || is_incapacitated() || whipping_ || is_exiting()) return;
    if (game.has_instance_at(oXStart, x, y)) return enter_screen_door(game);
    if (game.has_instance_at(oExit, x, y)) enter_exit(game);
}

void Player::start_exit_animation(Game& game, Object door) {
    switch_sprite(get_sprites().exiting);
    frame_speed = 0.5_gm;
    active = false;
    invincible_steps = 999;
    entered_door_ = door;
    game.set_depth(*this, 999);
}

void Player::enter_screen_door(Game& game) {
    game.room == rOlmec ? item_slot.store_for_next_level(game) : item_slot.release_held(game);
    item_slot.clear();
    if (const Instance* door = game.find_first_touching(oXStart, *this, x, y)) x = door->x + 8;
    start_exit_animation(game, game.find_first_at(oXStart, x, y)->object);
}

void Player::enter_exit(Game& game) {
    Run& run = game.run;
    item_slot.bow.remove_arrow();
    resolve_held_at_exit(game);
    if (const Instance* door = game.find_first_touching(oExit, *this, x, y)) {
        x = door->x + 8;
        y = door->y + 8;
    }
    run.level_summary.money += run.money_state.pending_money;
    run.money_state.money += std::exchange(run.money_state.pending_money, 0);
    start_exit_animation(game, oExit);
    run.reputation.wanted = std::max(run.reputation.wanted - 1, 0);
    ++run.level;
    if (game.has_instance_at(oXMarket, x, y)) run.generator_state.market_is_next = true;
    if (game.has_instance_at(oXGold, x, y)) run.generator_state.city_of_gold = true;
    if (const Instance* door = game.find_first_at(oExit, x, y);
        door != nullptr && !game.get_instance_text(door->serial).empty())
        game.program.custom_levels.next_name = game.get_instance_text(door->serial);
    detach_monkeys_at_door(game);
}

/// Sells, rescues, stores or releases the held object as the player enters the exit.
void Player::resolve_held_at_exit(Game& game) {
    game.run.carried_object = oNone;
    CarriableBody* portable = item_slot.get_held_or_null(game);
    if (portable == nullptr) return;
    if (portable->is_a(oGoldIdol)) {
        game.run.money_state.money += instance_cast<Idol>(*portable).convert_to_money(game, *this);
    } else if (!portable->is_a(oDamsel)) {
        item_slot.store_for_next_level(game);
    } else if (auto& damsel = instance_cast<Damsel>(*portable); damsel.hp > 0) {
        damsel.enter_exit(game, *this, get_damsel_sprites(game).exiting_with_player);
    } else {
        damsel.set_thrown();
        damsel.held = false;
    }
    item_slot.clear();
}

/// A held idol or living damsel is delivered as soon as the player overlaps the exit.
void Player::deliver_idol_or_damsel(Game& game) {
    if (item_slot.empty() || !game.has_instance_at(oExit, x, y)) return;
    CarriableBody& portable = *item_slot.get_held_or_null(game);
    if (portable.is_a(oGoldIdol)) {
        add_pending_money(game, instance_cast<Idol>(portable).convert_to_money(game, *this));
        item_slot.clear_held_handle();
    } else if (portable.is_a(oDamsel) && instance_cast<Damsel>(portable).hp > 0) {
        instance_cast<Damsel>(portable).enter_exit(game, *this, get_damsel_sprites(game).exiting);
        item_slot.clear_held_handle();
    }
}

/// Changes between the spelunker and `alternative`, and returns control to the user.
void Player::toggle_character(Game& game, Character alternative, Side new_facing) {
    character = game.program.character = character == alternative ? Character::spelunker : alternative;
    game.run.life = is_tunnel_man() ? 2 : 4;
    game.run.bombs = game.run.ropes = is_tunnel_man() ? 0 : 4;
    switch_sprite(get_sprites().standing);
    game.set_depth(*this, get_properties(oPlayer1).depth);
    active = true;
    invincible_steps = 0;
    stance = Stance::standing;
    facing = new_facing;
    x_vel = 0;
}

void Player::finish_exit(Game& game) {
    game.run.money_state.money += std::exchange(game.run.money_state.pending_money, 0);
    if (entered_door_ == oXChange) return toggle_character(game, Character::damsel, Side::left);
    if (entered_door_ == oXChange2) return toggle_character(game, Character::tunnel_man, Side::right);
    pass_through_door(game, entered_door_);
}

void ItemSlot::store_for_next_level(Game& game) {
    const CarriableBody* held_item = get_held_or_null(game);
    if (held_item == nullptr) return;
    if (held_item->heavy) return release_held(game);
    const UseAction action = get_item_traits(held_item->object).use_action;
    const bool is_supply = action == UseAction::light_fuse || action == UseAction::deploy_rope;
    game.run.carried_object = is_supply ? stored_object_ : held_item->object;
    if (action == UseAction::light_fuse && held_item->armed) return release_held(game);
    if (is_supply) ++(action == UseAction::light_fuse ? game.run.bombs : game.run.ropes);
    destroy_held(game);
}

}  // namespace plumbline::engine
