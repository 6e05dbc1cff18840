#pragma once

#include "rules/items/item.hpp"

/// The messages that name an item.
namespace plumbline::engine {

/// Shows the message for acquiring `object`, which is equipment or a supply, or has a price.
void announce_acquisition(Game& game, Object object);

/// Shows the shopkeeper's offer of `item`, which has a price.
void announce_offer(Game& game, const Item& item);

}  // namespace plumbline::engine
