#pragma once

#include "gm/binary_serializer.hpp"
#include "gm/real.hpp"

/// The runner's trigonometry, bit-exact. Angles are in degrees, anticlockwise from the positive x axis.
namespace plumbline::gm {

struct Rotation {
    Real cos, sin;

    void serialize(BinarySerializer& serializer) { serializer(cos, sin); }
};

/// Returns the cosine and sine that GML computes through `degtorad`.
Rotation make_rotation(Real degrees);

/// Returns the cosine and sine with which the runner rotates a hit shape. They are rounded differently.
Rotation make_shape_rotation(Real degrees);

/// Returns the direction, from 0 to 360, of a point `dx` to the right and `dy` down.
Real compute_direction(Real dx, Real dy);

Real compute_sine(Real radians);

Real compute_arctan_degrees(Real slope);

}  // namespace plumbline::gm
