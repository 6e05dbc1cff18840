#pragma once

#include "rules/terrain/solid.hpp"

namespace plumbline::engine {

/// The floor around an idol in the Jungle or the Temple.
struct TrapBlock : BuiltBlock {
    int collapse_timer = 0;  ///< Counts down after the idol pickup.
    bool collapsing = false;

    Sleep on_step(Game& game);
    void on_destroy(Game& game) const;
    void bind_variables(VariableBinder& variable);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<BuiltBlock>(this), collapse_timer, collapsing);
    }
};

/// Triggers the area's trap when the player picks up an idol. Returns whether the idol's trigger is consumed.
bool trigger_idol_trap(Game& game);

/// Whether `trap`, a block of the Temple's descending ceiling, has extended its spikes.
bool is_ceiling_trap_triggered(const Instance& trap);

}  // namespace plumbline::engine
