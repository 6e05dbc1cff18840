#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

/// A weapon or the key. While the item is held, its sprite follows the player's facing.
struct Weapon : Item {
    Sleep on_step(Game& game);
};

struct Bow : Weapon {
    bool includes_arrows = true;

    void on_create(Game& game);
    Sleep on_step(Game& game);

    void serialize(BinarySerializer& serializer) { serializer(get_base<Item>(this), includes_arrows); }
};

}  // namespace plumbline::engine
