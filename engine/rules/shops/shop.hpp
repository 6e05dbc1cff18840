#pragma once

#include "rules/items/item.hpp"

/// Shop types, prices, payment and theft.
namespace plumbline::engine {

struct Shopkeeper;

enum class Offence : std::uint8_t { theft, vandalism, bombing, hitting_damsel };

enum class ShopType : std::uint8_t { general, bombs, weapons, rare, clothing, dice, kissing, ankh };

/// Returns the first shopkeeper, or null. Quirk: the game uses it for every shop, though the Black Market has
/// several.
const Shopkeeper* find_first_shopkeeper(const Game& game);

/// Returns whether shopkeepers attack the player on sight.
inline bool is_player_wanted(const Game& game) {
    return game.run.reputation.wanted > 0 || game.run.reputation.murderer;
}

inline int get_bet_amount(int level) { return 1000 + 500 * level; }
inline int get_kiss_price(const Game& game) { return 5000 * game.run.level; }

/// Marks `item` for sale. The price rises by a tenth for each level after the second.
void mark_for_sale(const Game& game, Item& item);

/// Makes the shopkeeper nearest to `origin` attack, and increases `wanted`.
void anger_nearest_shopkeeper(Game& game, const Instance& origin, Offence offence);
void anger_all_shopkeepers(Game& game, Offence offence);

/// If the player carries an unpaid item out of the shop, transfers ownership and angers the shopkeeper.
void check_for_theft(Game& game, Player& player);

/// Buys the held item, and then bets on the dice or buys a kiss.
void handle_pay_button(Game& game, Player& player);

}  // namespace plumbline::engine
