#pragma once

#include "core/body.hpp"

namespace plumbline::engine {

/// The giant idol of the ending. It moves by fractions of a pixel, and bounces after it overlaps a solid.
struct BigTreasure : Body {
    Real gravity = 0.6_gm;

    void on_create(Game& /*game*/) { bounds = {0, 0, 32, 32}; }
    void on_step(Game& game);

    void serialize(BinarySerializer& serializer) { serializer(get_base<Body>(this), gravity); }
};

/// Creates two puffs of dust that move away from (x, y).
void create_landing_dust(Game& game, Real x, Real y);

}  // namespace plumbline::engine
