#pragma once

#include <array>
#include <cmath>
#include <compare>
#include <concepts>

namespace plumbline::gm {

/// GameMaker's number: a double whose comparisons treat values within 1e-13 as equal.
///
/// A C++ decimal literal does not convert to it, because the game reads decimals differently: write `0.6_gm`.
class Real {
public:
    constexpr Real() = default;
    template <std::integral Integer>
    constexpr Real(Integer value) : value_(static_cast<double>(value)) {}
    template <std::floating_point Float>
    constexpr explicit Real(Float value) : value_(static_cast<double>(value)) {}

    constexpr double to_double() const { return value_; }

    constexpr Real operator-() const { return Real{-value_}; }
    friend constexpr Real operator+(Real a, Real b) { return Real{a.value_ + b.value_}; }
    friend constexpr Real operator-(Real a, Real b) { return Real{a.value_ - b.value_}; }
    friend constexpr Real operator*(Real a, Real b) { return Real{a.value_ * b.value_}; }
    friend constexpr Real operator/(Real a, Real b) { return Real{a.value_ / b.value_}; }
    constexpr Real& operator+=(Real other) { return *this = *this + other; }
    constexpr Real& operator-=(Real other) { return *this = *this - other; }
    constexpr Real& operator*=(Real other) { return *this = *this * other; }

    friend bool operator==(Real a, Real b) { return std::fabs(a.value_ - b.value_) < tolerance; }
    friend constexpr bool operator>(Real a, Real b) { return a.value_ - b.value_ >= tolerance; }
    friend constexpr bool operator<(Real a, Real b) { return b > a; }
    friend constexpr bool operator<=(Real a, Real b) { return !(a > b); }
    friend constexpr bool operator>=(Real a, Real b) { return !(b > a); }

private:
    static constexpr double tolerance = 1e-13;

    double value_ = 0;
};

/// Parses a decimal one digit at a time, as the runner does, so that `0.6_gm` is 0.6000000000000001.
constexpr Real parse_decimal(const char* digit) {
    double value = 0;
    for (; *digit != '\0' && *digit != '.'; ++digit) value = value * 10 + (*digit - '0');
    if (*digit == '.') ++digit;
    for (double weight = 1; *digit != '\0'; ++digit) {
        weight /= 10;
        value = (*digit - '0') * weight + value;
    }
    return Real{value};
}

template <char... Digits>
constexpr Real operator""_gm() {
    constexpr Real value = parse_decimal(std::array{Digits..., '\0'}.data());
    return value;
}

inline Real abs(Real value) { return Real{std::fabs(value.to_double())}; }
inline Real hypot(Real dx, Real dy) { return Real{std::sqrt((dx * dx + dy * dy).to_double())}; }

/// Rounds half to even.
inline int round(Real value) { return static_cast<int>(std::llrint(value.to_double())); }

constexpr int floor(Real value) {
    const int truncated = static_cast<int>(value.to_double());
    return truncated - static_cast<int>(value.to_double() < truncated);
}
constexpr int ceil(Real value) { return -floor(-value); }

/// Returns the multiple of `pitch` that is nearest to `value`.
inline Real snap_to_multiple(Real value, int pitch) { return round(value / pitch) * pitch; }

constexpr Real clamp_to_max(Real value, Real limit) { return value > limit ? limit : value; }
constexpr Real clamp_magnitude(Real value, Real limit) {
    return value < -limit ? -limit : clamp_to_max(value, limit);
}

}  // namespace plumbline::gm
