#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

/// A gold idol or a crystal skull. An idol converts to money only at an exit or in a shop.
struct Idol : Item {
    /// Whether a pickup triggers the area's trap. Cleared once the idol has left the ground.
    bool triggers_trap = true;

    void on_pickup(Game& game);
    /// Destroys the idol, creates the collection effect above `effect_origin`, and returns the money value.
    int convert_to_money(Game& game, const Instance& effect_origin);

    Sleep on_step(Game& game);

    void serialize(BinarySerializer& serializer) { serializer(get_base<Item>(this), triggers_trap); }

private:
    bool is_on_shop_floor(const Game& game) const { return game.has_instance_at(oBrickSmooth, x, y + 4); }
    bool can_be_sold(const Game& game) const;
};

}  // namespace plumbline::engine
