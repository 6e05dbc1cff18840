// Each function is computed to about 100 bits, and then rounded to a register's 64.
#include "gm/x87.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <utility>

namespace plumbline::gm::x87 {
namespace {

__extension__ using Uint128 = unsigned __int128;

constexpr std::uint64_t get_high_word(Uint128 bits) { return static_cast<std::uint64_t>(bits >> 64U); }
constexpr std::uint64_t get_low_word(Uint128 bits) { return static_cast<std::uint64_t>(bits); }

/// Returns `a * b / 2^128`, underestimated by at most 2.
constexpr Uint128 multiply_high(Uint128 a, Uint128 b) {
    return Uint128{get_high_word(a)} * get_high_word(b) +
           get_high_word(Uint128{get_high_word(a)} * get_low_word(b)) +
           get_high_word(Uint128{get_low_word(a)} * get_high_word(b));
}

/// A magnitude: `bits` times 2 to the `exponent`.
struct WideFloat {
    Uint128 bits;
    int exponent;

    /// Returns the same value with the top bit set, unless the value is 0.
    WideFloat to_normalized() const {
        if (bits == 0) return *this;
        const int leading_zeros = get_high_word(bits) != 0 ? std::countl_zero(get_high_word(bits))
                                                           : 64 + std::countl_zero(get_low_word(bits));
        return {bits << leading_zeros, exponent - leading_zeros};
    }

    /// Returns the significand for the exponent `other`. The result must fit in 128 bits.
    Uint128 get_bits_at_exponent(int other) const {
        if (exponent >= other && bits != 0) return bits << (exponent - other);
        return bits != 0 && other - exponent < 128 ? bits >> (other - exponent) : 0;
    }

    WideFloat operator*(WideFloat other) const {
        return {multiply_high(bits, other.bits), exponent + other.exponent + 128};
    }
};

/// A transcendental value is never half-way, so there is no tie to break.
Extended to_register(WideFloat value, bool negative) {
    const WideFloat normalized = value.to_normalized();
    const Uint128 nearest = Uint128{get_high_word(normalized.bits)} + (get_low_word(normalized.bits) >> 63U);
    if (get_high_word(nearest) != 0) return {get_low_word(nearest >> 1U), normalized.exponent + 65, negative};
    return {get_low_word(nearest), normalized.exponent + 64, negative};
}

double to_double(WideFloat value, bool negative) {
    const WideFloat normalized = value.to_normalized();
    // The lowest bit is a sticky bit for the truncated bits, so the conversion sees only true ties.
    return store_double({get_high_word(normalized.bits) | (get_low_word(normalized.bits) != 0 ? 1U : 0U),
                         normalized.exponent + 64, negative});
}

/// Returns at least 126 bits. The lowest bit is set if there is a remainder.
WideFloat compute_quotient(Extended a, Extended b) {
    const Uint128 first = Uint128{a.significand} << 63U;
    const Uint128 second = first % b.significand << 64U;
    const Uint128 bits = first / b.significand << 64U | second / b.significand;
    return WideFloat{bits | (second % b.significand != 0 ? 1U : 0U), a.exponent - b.exponent - 127}
        .to_normalized();
}

Extended from_integer(std::uint64_t number) { return to_register({number, 0}, false); }

/// The coefficients of `1 - a x^2 + b x^4 - ...`, as multiples of 2^-127.
template <std::size_t terms>
struct Series {
    std::array<Uint128, terms> coefficients{Uint128{1} << 127U};

    /// Evaluates the series at a normalized `x` below 1.
    WideFloat operator()(WideFloat x) const {
        const Uint128 square = (x * x).get_bits_at_exponent(-128);
        Uint128 sum = coefficients.back();
        for (std::size_t term = terms - 1; term-- > 0;) sum = coefficients[term] - multiply_high(square, sum);
        return {sum, -127};
    }
};

/// The reciprocals of every second factorial from `first`, with enough terms for angles up to pi/4.
constexpr auto make_factorial_series(std::size_t first) {
    Series<14> series;
    for (std::size_t term = 1; term < series.coefficients.size(); ++term) {
        const std::size_t n = first + 2 * term;
        series.coefficients[term] = series.coefficients[term - 1] / n / (n - 1);
    }
    return series;
}
constexpr auto cosine_series = make_factorial_series(0);
constexpr auto sinc_series = make_factorial_series(1);

/// Enough terms for a slope of 1/32.
constexpr auto arctan_series = [] {
    Series<11> series;
    for (std::size_t term = 1; term < series.coefficients.size(); ++term)
        series.coefficients[term] = series.coefficients[0] / (2 * term + 1);
    return series;
}();

constexpr int angle_exponent = -126;

/// The arctangents of 0/16 to 16/16, by Euler's series.
constexpr auto arctan_of_sixteenths = [] {
    std::array<Uint128, 17> angles{};
    for (std::size_t k = 1; k < angles.size(); ++k) {
        const Uint128 rise_squared = Uint128{k} * k, length_squared = 256 + rise_squared;
        Uint128 term = (Uint128{1} << -angle_exponent) / length_squared * 16 * k;
        for (Uint128 n = 2; term != 0; n += 2) {
            angles[k] += term;
            term = term / (length_squared * (n + 1)) * rise_squared * n;
        }
    }
    return angles;
}();

WideFloat compute_small_arctan(WideFloat slope) { return slope * arctan_series(slope); }

/// Returns the arctangent of a slope from 0 to 1, as the arctangent of the nearest sixteenth plus the angle
/// between the two slopes.
WideFloat compute_first_octant_arctan(double rise, double run) {
    const auto k = static_cast<std::uint64_t>(std::llrint(rise / run * 16));
    const Extended y = load_double(rise), x = load_double(run);
    if (k == 0) return compute_small_arctan(compute_quotient(y, x));

    // A double leaves 11 low bits zero here, and `rise` exceeds `run` / 32, so these shifts are exact.
    const std::uint64_t scaled_y = y.significand >> (6 + x.exponent - y.exponent),
                        scaled_x = x.significand >> 6U;
    const bool is_steeper = 16 * scaled_y > k * scaled_x;
    const std::uint64_t gap = is_steeper ? 16 * scaled_y - k * scaled_x : k * scaled_x - 16 * scaled_y;
    const Uint128 remainder_angle =
        compute_small_arctan(compute_quotient(from_integer(gap), from_integer(16 * scaled_x + k * scaled_y)))
            .get_bits_at_exponent(angle_exponent);
    return {
        is_steeper ? arctan_of_sixteenths[k] + remainder_angle : arctan_of_sixteenths[k] - remainder_angle,
        angle_exponent};
}

/// An angle as a number of quadrants and a remainder of at most pi/4.
struct ReducedAngle {
    std::uint64_t quadrant_count;
    WideFloat remainder;
    bool is_remainder_negative;
};

ReducedAngle reduce_angle(double radians) {
    constexpr WideFloat quarter_turn{Uint128{0xC90F'DAA2'2168'C234} << 4U | 0xCU, -67};
    const Extended loaded = load_double(radians);
    const WideFloat angle{loaded.significand, loaded.exponent};
    if (radians < 0.75) return {0, angle.to_normalized(), false};

    const Uint128 exact = angle.get_bits_at_exponent(quarter_turn.exponent);
    const Uint128 quarters = (exact + quarter_turn.bits / 2) / quarter_turn.bits;
    const Uint128 nearest = quarters * quarter_turn.bits;
    const WideFloat remainder_angle{nearest > exact ? nearest - exact : exact - nearest,
                                    quarter_turn.exponent};
    return {get_low_word(quarters), remainder_angle.to_normalized(), nearest > exact};
}

}  // namespace

Extended load_double(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(std::fabs(value));
    const auto biased = static_cast<int>(bits >> 52U);
    if (biased == 0) return to_register({bits, -1074}, std::signbit(value));
    return {bits << 11U | std::uint64_t{1} << 63U, biased - 1023 - 63, std::signbit(value)};
}

double store_double(Extended value) {
    const auto rounded = static_cast<double>(value.significand);
    // Multiplying by a power of two is several times faster than `ldexp`, when that power is representable.
    const double magnitude =
        std::abs(value.exponent) < 1023
            ? rounded * std::bit_cast<double>(static_cast<std::uint64_t>(value.exponent + 1023) << 52U)
            : std::ldexp(rounded, value.exponent);
    return value.negative ? -magnitude : magnitude;
}

double multiply(Extended a, Extended b) {
    return to_double({Uint128{a.significand} * b.significand, a.exponent + b.exponent},
                     a.negative != b.negative);
}

double divide(Extended a, Extended b) { return to_double(compute_quotient(a, b), a.negative != b.negative); }

CosSin compute_cos_sin(double radians) {
    const auto [quarters, remainder_angle, rest_is_negative] = reduce_angle(std::fabs(radians));
    CosSin result{to_register(cosine_series(remainder_angle), false),
                  to_register(remainder_angle * sinc_series(remainder_angle), rest_is_negative)};
    for (std::uint64_t quarter = 0; quarter < quarters % 4; ++quarter) {
        std::swap(result.cos, result.sin);
        result.cos.negative = !result.cos.negative;
    }
    result.sin.negative = result.sin.negative != std::signbit(radians);
    return result;
}

Extended arctan(double rise, double run) {
    constexpr Uint128 eighth_turn = arctan_of_sixteenths.back();
    const double scaled_y = std::fabs(rise), scaled_x = std::fabs(run);
    WideFloat angle = scaled_y > scaled_x ? compute_first_octant_arctan(scaled_x, scaled_y)
                                          : compute_first_octant_arctan(scaled_y, scaled_x);
    if (scaled_y > scaled_x)
        angle = {2 * eighth_turn - angle.get_bits_at_exponent(angle_exponent), angle_exponent};
    if (std::signbit(run))
        angle = {4 * eighth_turn - angle.get_bits_at_exponent(angle_exponent), angle_exponent};
    return to_register(angle, std::signbit(rise));
}

}  // namespace plumbline::gm::x87
