#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

/// A flare or a flare crate. Emits sparks until contact with water destroys it.
struct Flare : Item {
    using SparkAlarm = Alarm<0>;

    Real distance_to_player;  ///< As of the last Step event.

    void on_create(Game& game);
    void on_step(Game& game);
    using Item::on_alarm;
    void on_alarm(Game& game, SparkAlarm);
    void serialize(BinarySerializer& serializer) { serializer(get_base<Item>(this), distance_to_player); }
};

}  // namespace plumbline::engine
