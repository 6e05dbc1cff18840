#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "plumbline/draw_calls.hpp"

/// Integer arithmetic on 0xAABBGGRR pixels. Each product is rounded to the nearest level, as a GPU rounds it.
namespace plumbline::render {

inline constexpr std::uint32_t opaque_alpha = 0xFF000000, identity_tint = 0xFFFFFFFF;

constexpr std::uint32_t divide_by_255(std::uint32_t value) {
    return (value + 128 + ((value + 128) >> 8U)) >> 8U;
}

/// Applies `combine` to each pair of channels.
template <class Combine>
constexpr std::uint32_t combine_channels(std::uint32_t first, std::uint32_t second, Combine combine) {
    const auto combine_at = [&](unsigned shift) {
        return combine(first >> shift & 0xFFU, second >> shift & 0xFFU) << shift;
    };
    return combine_at(0) | combine_at(8) | combine_at(16) | combine_at(24);
}

constexpr std::uint32_t multiply_pixels(std::uint32_t first, std::uint32_t second) {
    return combine_channels(first, second,
                            [](std::uint32_t a, std::uint32_t b) { return divide_by_255(a * b); });
}

template <BlendMode Mode>
constexpr std::uint32_t blend_pixels(std::uint32_t source, std::uint32_t destination) {
    if constexpr (Mode == BlendMode::replace) {
        return source;
    } else if constexpr (Mode == BlendMode::multiply) {
        return multiply_pixels(source, destination);
    } else if constexpr (Mode == BlendMode::add_square) {
        return combine_channels(multiply_pixels(source, source), destination,
                                [](std::uint32_t a, std::uint32_t b) { return std::min(a + b, 0xFFU); });
    } else {
        return combine_channels(source, destination,
                                [alpha = source >> 24U](std::uint32_t a, std::uint32_t b) {
                                    return divide_by_255(a * alpha + b * (0xFFU - alpha));
                                });
    }
}

/// Calls `operation.operator()<mode>()`, so that its loops are compiled for each mode.
template <class Operation>
void dispatch_blend_mode(BlendMode mode, Operation operation) {
    switch (mode) {
        case BlendMode::normal: return operation.template operator()<BlendMode::normal>();
        case BlendMode::replace: return operation.template operator()<BlendMode::replace>();
        case BlendMode::multiply: return operation.template operator()<BlendMode::multiply>();
        case BlendMode::add_square: return operation.template operator()<BlendMode::add_square>();
    }
}

inline std::uint32_t make_pixel(Color color, double alpha) {
    if (alpha == 1) return color | opaque_alpha;
    return static_cast<std::uint32_t>(std::lround(std::clamp(alpha, 0.0, 1.0) * 255)) << 24U |
           (color & ~opaque_alpha);
}

}  // namespace plumbline::render
