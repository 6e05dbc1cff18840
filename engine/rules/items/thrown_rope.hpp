#pragma once

#include "rules/items/item.hpp"

namespace plumbline::engine {

/// A rope item. When thrown upward, it anchors at the apex and then moves down, creating rope segments.
struct ThrownRope : Item {
    bool unrolling = false;
    int segment_count = 0;
    Real thrown_from_x;

    void throw_upward(Real from_x);
    /// Anchors the rope at its current position and starts unrolling.
    void anchor_rope(Game& game);
    /// Moves from the boundary between two columns to the centre of one with no solid, trying
    /// `preferred_side` first. Returns false if both are blocked.
    bool move_to_clear_column(const Game& game, Side preferred_side);

    void on_step(Game& game);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Item>(this), unrolling, segment_count, thrown_from_x);
    }

private:
    void unroll_segment(Game& game);
};

/// Explosions and monkeys cannot move an unrolling rope.
inline bool is_unrolling_rope(const Item& item) {
    return item.object == oRopeThrow && instance_cast<ThrownRope>(item).unrolling;
}

}  // namespace plumbline::engine
