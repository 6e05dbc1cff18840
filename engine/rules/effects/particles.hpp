#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Creates `object` at a random position, up to `width` right of `left` and `height` below `top`.
template <class Type = Instance>
Type& create_in_area(Game& game, Object object, Real left, Real top, int width, int height) {
    const Real x = left + game.random.next_int(0, width);
    const Real y = top + game.random.next_int(0, height);
    return game.create_instance<Type>(object, x, y);
}

/// Creates `object` at a random offset of up to `max_offset` from (x, y) on each axis. Small offsets are more
/// likely.
template <class Type = Instance>
Type& create_near_point(Game& game, Object object, Real x, Real y, int max_offset) {
    const Real near_x = game.random.add_jitter(x, max_offset);
    return game.create_instance<Type>(object, near_x, game.random.add_jitter(y, max_offset));
}

/// Creates up to `count` instances of `particle`, while fewer than 16 `oDetritus` instances exist.
void spawn_detritus(Game& game, Object particle, Real x, Real y, int count);

/// Creates `trail` at the position of `source`, if fewer than 12 instances of `trail` exist.
inline void emit_trail_particle(Game& game, Object trail, const Instance& source) {
    if (game.count_instances(trail) < 12) game.create_instance(trail, source.x, source.y);
}

/// Decrements a positive `burn_timer`, and then creates a spark in the given area with probability 1/5.
inline void tick_burn_timer(Game& game, int& burn_timer, Real left, Real top, int width, int height) {
    if (burn_timer <= 0) return;
    --burn_timer;
    if (game.random.roll_one_in(5)) create_in_area(game, oBurn, left, top, width, height);
}

/// Sets `swimming` to `in_water`, and creates a splash at (x, y) on entry.
inline void update_swimming_flag(Game& game, bool& swimming, bool in_water, Real x, Real y) {
    if (in_water && !swimming) game.create_instance(oSplash, x, y);
    swimming = in_water;
}

/// Creates `spark_count` falling sparks within the cell-sized area of `source`.
void emit_sparks(Game& game, const Instance& source, int spark_count);

/// Creates a jetpack spark, the only spark with a horizontal velocity in the trace.
void emit_jetpack_spark(Game& game, Real x, Real y);

}  // namespace plumbline::engine
