#pragma once

#include "rules/items/item.hpp"

/// Collection of equipment, supplies and money.
namespace plumbline::engine {

/// Adds `item` to the supplies or equipment, and destroys it. Returns false for an item that can only be
/// held.
bool add_to_inventory(Game& game, Item& item);

/// Transfers pending money, and collects the treasure, supplies and resting arrows that `player` overlaps.
void collect_pickups(Game& game, const Player& player);

/// With the kapala, every ninth drop of blood adds 1 life.
void collect_blood(Game& game, Player& player, Instance& blood);

}  // namespace plumbline::engine
