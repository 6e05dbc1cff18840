#pragma once

#include <cstdint>

/// An integer emulation of the x87 operations that the runner uses, so that every processor gives the same
/// bits. All arguments must be finite.
namespace plumbline::gm::x87 {

/// A number in one of the unit's registers: `significand` times 2 to the `exponent`.
struct Extended {
    std::uint64_t significand = 0;  ///< Normalized: the top bit is set, unless the value is 0.
    int exponent = 0;
    bool negative = false;
};

Extended load_double(double value);
double store_double(Extended value);

/// The runner's x87 mode reads 64-bit significands, and rounds each result once, to 53 bits.
double multiply(Extended a, Extended b);
double divide(Extended a, Extended b);

struct CosSin {
    Extended cos, sin;
};

/// `fcos` and `fsin` of an angle below 2^60. They reduce the angle by a 66-bit pi and a C library by the
/// exact value, so the results differ most near a zero.
CosSin compute_cos_sin(double radians);

/// `fpatan`: the angle from -pi to pi of a point that is not the origin.
Extended arctan(double rise, double run);

}  // namespace plumbline::gm::x87
