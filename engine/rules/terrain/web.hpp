#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Stops the instances that collide with it. Each jump inside the web reduces its durability.
struct Web : Instance {
    static constexpr ObjectSet collision_targets =
        get_families({oEnemy, oItem, oLaser, oRubblePiece, oSlash, oTreasure, oWater});

    static constexpr int full_durability = 12;

    Real durability = full_durability;
    Real opacity = 1;
    bool fading = false;  ///< A web from a web ball lasts about 18 seconds.

    void apply_jump_damage() { durability -= 1; }

    Sleep on_step(Game& game);
    void draw(const Game& /*game*/, Canvas& canvas) const {
        canvas.draw_instance(*this, color_white, opacity);
    }
    void on_collision(Game& game, Instance& other);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), durability, opacity, fading);
    }
};

}  // namespace plumbline::engine
