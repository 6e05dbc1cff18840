#include "rules/player/inventory.hpp"

#include "rules/effects/detritus.hpp"
#include "rules/items/item_messages.hpp"
#include "rules/items/loot.hpp"
#include "rules/items/treasure.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {
namespace {

void transfer_pending_money(Run& run) {
    MoneyState& money_state = run.money_state;
    if (money_state.count_delay > 0) {
        --money_state.count_delay;
        return;
    }
    const int amount = std::min(money_state.pending_money, 100);
    money_state.money += amount;
    money_state.pending_money -= amount;
    run.level_summary.money += amount;
}

void collect_arrow(Game& game, const Player& player) {
    if (!player.item_slot.is_holding(game, oBow)) return;
    auto* arrow = instance_cast<Item>(player.find_nearest_if_touching(game, oArrow));
    if (arrow == nullptr || abs(arrow->x_vel) >= 1 || abs(arrow->y_vel) >= 1 || arrow->stuck) return;
    ++game.run.arrows;
    game.destroy_instance(*arrow);
}

void collect_treasure(Game& game, const Player& player) {
    auto* treasure = instance_cast<Treasure>(player.find_nearest_if_touching(game, oTreasure));
    if (treasure == nullptr || !treasure->collectable) return;
    add_pending_money(game, scale_value_by_area(game, treasure->get_base_value()));
    game.run.level_summary.add_loot(treasure->object);
    game.destroy_instance(*treasure);
}

[[gnu::always_inline]] inline void collect_supplies(Game& game, const Player& player, Object object_type) {
    if (!game.may_exist(object_type)) return;
    auto* item = instance_cast<Item>(game.find_first_in(object_type, make_square(player.x, player.y, 8)));
    if (item != nullptr && !item->held && item->cost == 0 && !game.has_solid_at(item->x, item->y))
        add_to_inventory(game, *item);
}

/// The cape and the jetpack are mutually exclusive: acquiring one drops the other.
void drop_conflicting_back_item(Game& game, Object acquired) {
    if (acquired != oCapePickup && acquired != oJetpack) return;
    const Object other = acquired == oJetpack ? oCapePickup : oJetpack;
    if (!std::exchange(game.run.equipment.*get_item_traits(other).equipment_flag, false)) return;
    create_free_item(game, other, game.get_player().x, game.get_player().y).y_vel = -1;
    if (other == oCapePickup) destroy_all_instances(game, oCape);
}

}  // namespace

bool add_to_inventory(Game& game, Item& item) {
    const ItemTraits& traits = get_item_traits(item.object);
    if (traits.equipment_flag != nullptr) {
        game.run.equipment.*traits.equipment_flag = true;
        game.create_instance(oItemsGet, item.x, item.y - 14);
    } else if (const auto counter = traits.supplies.run_counter) {
        const bool is_rope_pickup = counter == &Run::ropes;
        game.run.*counter += traits.supplies.amount;
        game.create_instance(oItemsGet, item.x, item.y - (is_rope_pickup ? 15 : 14))
            .switch_sprite(is_rope_pickup ? sRopeGet : sBombsGet);
    } else {
        return false;
    }
    game.destroy_instance(item);
    drop_conflicting_back_item(game, item.object);
    announce_acquisition(game, item.object);
    return true;
}

void collect_pickups(Game& game, const Player& player) {
    transfer_pending_money(game.run);
    if (player.is_incapacitated()) return;
    collect_arrow(game, player);
    collect_treasure(game, player);
    collect_supplies(game, player, oBombBag);
    collect_supplies(game, player, oBombBox);
    collect_supplies(game, player, oRopePile);
}

void collect_blood(Game& game, Player& player, Instance& blood) {
    constexpr int blood_per_life = 9;
    Run& run = game.run;
    if (!run.equipment.kapala || !instance_cast<Blood>(blood).is_collectible) return;
    player.appearance.add_blood();
    game.create_instance(oBloodSpark, blood.x, blood.y);
    game.destroy_instance(blood);
    if (++run.blood_collected < blood_per_life) return;
    run.blood_collected = 0;
    ++run.life;
    game.create_instance(oHeart, player.x, player.y - 8);
}

}  // namespace plumbline::engine
