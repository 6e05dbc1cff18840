// Picking up, switching and releasing the held object.
#include "rules/player/item_slot.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/items/damsel.hpp"
#include "rules/items/idol.hpp"
#include "rules/items/item_messages.hpp"
#include "rules/items/loot.hpp"
#include "rules/items/weapon.hpp"
#include "rules/player/inventory.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

// Quirk: after any item or enemy overlaps the pickup box, the game selects the nearest instance of that
// family.
CarriableBody* find_pickup_target(Game& game, const Player& player) {
    const Box pickup_box = make_rectangle(player.x - 8, player.y, player.x + 8, player.y + 8);
    if (game.has_instance_in(oItem, pickup_box)) {
        auto* item = instance_cast<Item>(game.find_nearest(oItem, player.x, player.y));
        return item->active && !game.has_solid_at(item->x, item->y) ? item : nullptr;
    }
    if (!game.has_instance_in(oEnemy, pickup_box)) return nullptr;
    auto* enemy = instance_cast<Enemy>(game.find_nearest(oEnemy, player.x, player.y));
    return enemy->can_be_carried() ? enemy : nullptr;
}

auto& require_held(auto* portable) {
    if (portable == nullptr) throw_original_error("the held instance of the player no longer exists");
    return instance_cast<CarriableBody>(*portable);
}

}  // namespace

CarriableBody& ItemSlot::get_held(Game& game) const { return require_held(find_held(game)); }
const CarriableBody& ItemSlot::get_held(const Game& game) const { return require_held(find_held(game)); }

void ItemSlot::set_held_depth(Game& game, int depth) const {
    if (holds_all_rocks_)
        return for_each_held(game, [&](CarriableBody& rock) { game.set_depth(rock, depth); });
    if (Instance* portable = game.find_instance(held_)) game.set_depth(*portable, depth);
}

// ---- Pickup

void ItemSlot::set_held(CarriableBody& portable) {
    held_ = portable.get_handle();
    holds_all_rocks_ = false;
    portable.held = true;
    edge_timer_ = edge_drop_delay_steps;
}

void ItemSlot::create_held_item(Game& game, Object object_type) {
    Item& item = create_free_item(game, object_type, game.get_player().x, game.get_player().y);
    item.sticky = object_type == oBomb && game.run.equipment.paste;
    if (object_type == oBow) instance_cast<Bow>(item).includes_arrows = false;
    set_held(item);
}

void ItemSlot::equip_stored_item(Game& game, Object object_type) {
    if (!get_item_traits(object_type).storable) return clear();
    create_held_item(game, object_type);
    stored_object_ = object_type;
}

void ItemSlot::pick_up_nearest(Game& game) {
    CarriableBody* portable = find_pickup_target(game, game.get_player());
    if (portable == nullptr) return;
    set_held(*portable);
    stored_object_ = portable->object;
    if (portable->is_a(oItem)) apply_pickup_effects(game, *portable);
}

/// Applies the side effects of picking up an item.
void ItemSlot::apply_pickup_effects(Game& game, CarriableBody& portable) {
    constexpr int initial_arrow_count = 6;
    if (portable.is_a(oBow) && std::exchange(instance_cast<Bow>(portable).includes_arrows, false))
        game.run.arrows += initial_arrow_count;
    if (portable.is_a(oGoldIdol)) instance_cast<Idol>(portable).on_pickup(game);
    if (portable.is_a(oDamsel)) portable.switch_sprite(get_damsel_sprites(game).held);
    if (get_item_cost(portable) == 0) acquire_held_item(game);
}

void ItemSlot::acquire_held_item(Game& game) {
    auto& item = instance_cast<Item>(get_held(game));
    if (add_to_inventory(game, item)) return clear_held_handle();
    if (item.cost == 0) return;
    item.clear_price();
    announce_acquisition(game, item.object);
}

void ItemSlot::catch_rock(Game& game, const Instance& rock) {
    held_ = rock.get_handle();
    holds_all_rocks_ = true;
    stored_object_ = oRock;
    for_each_held(game, [](CarriableBody& held_rock) { held_rock.held = true; });
}

// ---- Switching

void ItemSlot::cycle_item(Game& game) {
    Run& run = game.run;
    switch (empty() ? UseAction::throw_item : get_item_traits(get_held(game).object).use_action) {
        case UseAction::light_fuse:
            if (get_held(game).sprite == sBombArmed) return;
            ++run.bombs;
            destroy_held(game);
            if (run.ropes == 0) return equip_stored_item(game, stored_object_);
            try_equip_supply(game, oRopeThrow, run.ropes);
            return;
        case UseAction::deploy_rope:
            ++run.ropes;
            destroy_held(game);
            return equip_stored_item(game, stored_object_);
        default:
            if (!empty() && !try_store_held(game)) return;
            if (!try_equip_supply(game, oBomb, run.bombs)) try_equip_supply(game, oRopeThrow, run.ropes);
    }
}

/// Stores the held item before a switch to a bomb or a rope. Returns false if it cannot be stored.
bool ItemSlot::try_store_held(Game& game) {
    const CarriableBody& portable = get_held(game);
    if (portable.heavy || get_item_cost(portable) > 0 || (game.run.bombs == 0 && game.run.ropes == 0))
        return false;
    stored_object_ = portable.object;
    if (bow.is_armed()) bow.fire_arrow(game, game.get_player());
    destroy_held(game);
    return true;
}

/// Decrements `supply_count` and equips a bomb or a rope. Returns false if `supply_count` is not positive.
bool ItemSlot::try_equip_supply(Game& game, Object object_type, int& supply_count) {
    if (supply_count <= 0) return false;
    --supply_count;
    create_held_item(game, object_type);
    return true;
}

void ItemSlot::destroy_held(Game& game) {
    for_each_held(game, [&](CarriableBody& portable) {
        if (portable.is_a(oItem)) instance_cast<Item>(portable).being_stored = true;
        game.destroy_instance(portable);
    });
}

// ---- Release

void ItemSlot::clear_held_handle() {
    held_ = {};
    holds_all_rocks_ = false;
}

void ItemSlot::clear() {
    clear_held_handle();
    stored_object_ = oNone;
}

void ItemSlot::release_and_clear(CarriableBody& portable) {
    portable.held = false;
    clear();
}

void ItemSlot::release_held(Game& game) {
    if (empty()) return;
    for_each_held(game, [](CarriableBody& portable) { portable.held = false; });
    clear_held_handle();
}

void ItemSlot::set_held_velocity(Game& game, Real dx, Real dy) const {
    for_each_held(game, [&](CarriableBody& portable) {
        portable.x_vel = dx;
        portable.y_vel = dy;
    });
}

void ItemSlot::release_with_velocity(Game& game, Real dx, Real dy) {
    if (empty()) return;
    set_held_velocity(game, dx, dy);
    release_held(game);
}

/// An armed bow fires as it is released.
void ItemSlot::release_and_equip_stored(Game& game) {
    if (bow.is_armed()) bow.fire_arrow(game, game.get_player());
    const bool is_stored_type = get_held(game).object == stored_object_;
    release_held(game);
    equip_stored_item(game, is_stored_type ? oNone : stored_object_);
}

void ItemSlot::drop_item(Game& game, Real dx, Real dy) {
    if (empty()) return;
    set_held_velocity(game, dx, dy);
    release_and_equip_stored(game);
}

void ItemSlot::drop_with_idol_offset(Game& game, Real dx, Real dy) {
    if (is_holding(game, oGoldIdol)) get_held(game).y -= 8;
    drop_item(game, dx, dy);
}

void ItemSlot::drop_at_player_velocity(Game& game) {
    drop_with_idol_offset(game, game.get_player().x_vel, game.get_player().y_vel);
}

void ItemSlot::update_edge_timer(Game& game, bool on_edge) {
    if (!on_edge) {
        edge_timer_ = edge_drop_delay_steps;
    } else if (edge_timer_ > 0) {
        --edge_timer_;
    } else if (!empty()) {
        for_each_held(game,
                      [&](CarriableBody& portable) { portable.x_vel = 2 * sign(game.get_player().facing); });
        release_and_equip_stored(game);
    }
}

void ItemSlot::drop_while_incapacitated(Game& game) {
    if (empty()) return;
    end_swing(game);
    release_and_equip_stored(game);
}

// Quirk: the released object is armed, so a rope anchors; and a held bow fires even if it is not armed.
void ItemSlot::drop_on_knockdown(Game& game) {
    if (empty()) return;
    for_each_held(game, [](CarriableBody& portable) { portable.armed = true; });
    if (is_holding(game, oDamsel)) instance_cast<Damsel>(get_held(game)).set_thrown();
    bow.fire_arrow(game, game.get_player());
    drop_item(game, game.get_player().x_vel, -6);
}

}  // namespace plumbline::engine
