#include "rules/shops/shop.hpp"

#include "rules/items/damsel.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/dice.hpp"
#include "rules/shops/shopkeeper.hpp"

namespace plumbline::engine {
namespace {

/// Returns false, and drops the item, if the player cannot afford it.
bool buy_held_item(Game& game, ItemSlot& item_slot) {
    CarriableBody* item = item_slot.get_held_or_null(game);
    const int cost = item != nullptr ? get_item_cost(*item) : 0;
    if (cost == 0) return true;
    if (cost > game.run.money_state.money) {
        item_slot.release_and_clear(*item);
        game.program.message = {{texts::price_too_high}, {}, Message::short_duration};
        return false;
    }
    game.run.money_state.money -= cost;
    item_slot.acquire_held_item(game);
    game.program.message.remaining_draws = Message::short_duration;
    return true;
}

/// The dice house is the only Black Market shop that opens to the left.
bool is_in_market_dice_house(const Game& game, const Player& player) {
    return game.level.rooms.at(get_room_coordinates(player.x, player.y)) == RoomRole::shop_open_left;
}

/// `has_dropped_item` is true if the same press of the button failed to buy an item.
void buy_kiss(Game& game, const Player& player, bool has_dropped_item) {
    if (!is_any_within_distance(game, oDamsel, player, 16)) return;
    auto& damsel = instance_cast<Damsel>(*game.find_nearest(oDamsel, player.x, player.y));
    if (!damsel.for_sale) return;
    if (has_dropped_item || game.run.money_state.money < get_kiss_price(game)) {
        const int price = has_dropped_item ? damsel.cost : get_kiss_price(game);
        game.program.message = {{texts::money_needed_prefix, price, texts::exclamation_mark},
                                {texts::kiss_refused}};
        return;
    }
    if (damsel.held) return;
    damsel.start_kiss(game);
    game.run.money_state.money -= get_kiss_price(game);
    ++game.run.life;
    const bool is_spelunker = game.program.character == Character::damsel;
    game.program.message = {{is_spelunker ? texts::kiss_from_spelunker : texts::kiss_from_damsel}};
}

}  // namespace

const Shopkeeper* find_first_shopkeeper(const Game& game) {
    return game.may_exist(oShopkeeper) ? instance_cast<Shopkeeper>(game.find_first(oShopkeeper)) : nullptr;
}

void mark_for_sale(const Game& game, Item& item) {
    item.for_sale = true;
    item.cost += item.cost / 10 * std::max(game.run.level - 2, 0);
}

// Quirk: every offence adds to `wanted` until the shopkeeper runs a step in the attacking status, and he runs
// no steps out of view.
void anger_nearest_shopkeeper(Game& game, const Instance& origin, Offence offence) {
    auto* shopkeeper = instance_cast<Shopkeeper>(game.find_nearest(oShopkeeper, origin.x, origin.y));
    if (shopkeeper == nullptr || shopkeeper->has_died || shopkeeper->is_angered) return;
    shopkeeper->status = Status::attacking;
    const TextDigest reaction = game.run.reputation.murderer
                                    ? texts::murderer_reaction
                                    : texts::offence_reactions[std::to_underlying(offence)];
    game.program.message = {{reaction}, {}, Message::short_duration};
    int& wanted = game.run.reputation.wanted;
    wanted += wanted > 0 ? 3 : 2;
}

void anger_all_shopkeepers(Game& game, Offence offence) {
    game.for_each_indexed(get_family(oShopkeeper), [&](const Instance& shopkeeper) {
        anger_nearest_shopkeeper(game, shopkeeper, offence);
    });
}

void check_for_theft(Game& game, Player& player) {
    const CarriableBody* held_item = player.item_slot.get_held_or_null(game);
    if (held_item == nullptr || get_item_cost(*held_item) == 0 || player.is_in_shop(game)) return;
    player.item_slot.acquire_held_item(game);
    anger_nearest_shopkeeper(game, player, Offence::theft);
}

void handle_pay_button(Game& game, Player& player) {
    const Shopkeeper* shopkeeper = find_first_shopkeeper(game);
    if (!player.is_in_shop(game) || shopkeeper == nullptr) return;
    const bool could_afford = buy_held_item(game, player.item_slot);
    if (is_player_wanted(game)) return;
    const bool is_at_dice_house = game.level.black_market ? is_in_market_dice_house(game, player)
                                                          : shopkeeper->shop_type == ShopType::dice;
    if (is_at_dice_house) place_bet(game, player);
    if (shopkeeper->shop_type == ShopType::kissing) buy_kiss(game, player, !could_afford);
}

}  // namespace plumbline::engine
