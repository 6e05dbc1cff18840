#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

struct Bomb : Item {
    using FastFuseAlarm = Alarm<0>;

    Handle attached_to;  ///< The enemy or damsel that a sticky bomb follows.
    Real attachment_offset_x, attachment_offset_y;

    /// Starts the full fuse: 80 steps of slow flashing, then 40 steps of fast flashing.
    void light_fuse(Game& game);
    /// Starts the fast flashing phase. The bomb explodes after `fuse_steps` steps.
    void start_fast_fuse(Game& game, int fuse_steps);
    void trigger_by_explosion(Game& game, const Instance& explosion);
    /// Returns the number of steps until the explosion, or 0 if the fuse is not lit.
    int get_fuse_steps() const;

    Sleep on_step(Game& game);
    void on_end_step(Game& game);
    using Item::on_alarm;
    void on_alarm(Game& game, FastFuseAlarm);
    void on_alarm(Game& game, ExplosionAlarm);
    /// Quirk: unlike other items, a destroyed bomb does not clear the player's item slot.
    void on_destroy(Game& /*game*/) const {}

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Item>(this), attached_to, attachment_offset_x, attachment_offset_y);
    }

private:
    void attach_to_creature(const Game& game);
};

}  // namespace plumbline::engine
