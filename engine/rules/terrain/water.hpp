#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// The draining rule treats lava as water.
struct Lava : Instance {
    static constexpr bool animated = true;

    bool can_spurt = false;
    std::int16_t spurt_period = 0, spurt_timer = 0;

    void on_create(Game& game);
    Sleep on_step(Game& game);
    void on_destroy(Game& game) const;
    void bind_variables(VariableBinder& variable);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), can_spurt, spurt_period, spurt_timer);
    }

private:
    void update_spurt(Game& game);
};

/// Creates three instances of `drip_object` within a destroyed block of water, lava or ice.
void create_drips(Game& game, const Instance& block, Object drip_object);

/// After a block is destroyed, removes water that has empty space beside or below it, in each step until none
/// remains. Water does not drain in Olmec's Lair.
void drain_open_water(Game& game);

/// During level setup, extends each water surface horizontally, including under overhangs.
void propagate_water_surfaces(Game& game);

}  // namespace plumbline::engine
