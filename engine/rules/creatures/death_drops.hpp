#pragma once

#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"

/// Objects that are created when an enemy or the player dies.
namespace plumbline::engine {

/// Creates three bones at (x, y), and a skull `skull_offset` pixels above.
inline void spawn_bones_and_skull(Game& game, Real x, Real y, int skull_offset = 0) {
    for (int i = 0; i < 3; ++i) game.create_instance(oBone, x, y);
    auto& skull = game.create_instance<MovingInstance>(oSkull, x, y - skull_offset);
    skull.y_vel = -game.random.next_int(1, 3);
    skull.x_vel = game.random.next_difference(0, 3);
}

/// Creates blood and four bones at the center of a large `enemy`. Offsets are from its top left corner.
inline void spawn_blood_and_bones(Game& game, const Enemy& enemy, int x_offset, int drop_count,
                                  int bone_y_offset) {
    const Real left = enemy.x + x_offset;
    const Real wound_x = left + game.random.next_int(0, 4);
    enemy.emit_blood(game, wound_x, enemy.y + 14 + game.random.next_int(0, 4), drop_count);
    for (int i = 0; i < 4; ++i) create_in_area(game, oBone, left, enemy.y + bone_y_offset, 4, 6);
}

inline void launch_drop(Game& game, MovingInstance& drop) {
    drop.x_vel = game.random.next_difference(0, 3);
    drop.y_vel = -game.random.next_int(1, 2);
}

}  // namespace plumbline::engine
