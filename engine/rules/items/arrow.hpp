#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

/// An arrow or a fish bone. The collision shape rotates with the heading.
struct Arrow : Item {
    /// Direction in degrees. The next step copies the value to `angle`, which rotates the collision shape.
    Real heading_degrees;

    /// Converts the arrow to a bomb arrow that explodes after `fuse_steps` steps.
    void attach_bomb(Game& game, int fuse_steps);

    void on_create(Game& game);
    Sleep on_step(Game& game);
    /// Quirk: a fish bone is drawn level, although its collision shape rotates.
    void draw(const Game& game, Canvas& canvas) const {
        object == oArrow ? canvas.draw_nearest_frame(*this) : Item::draw(game, canvas);
    }
    using Item::on_alarm;
    void on_alarm(Game& game, ExplosionAlarm);

    void serialize(BinarySerializer& serializer) { serializer(get_base<Item>(this), heading_degrees); }
};

}  // namespace plumbline::engine
