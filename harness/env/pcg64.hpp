#pragma once

#include <bit>
#include <cstdint>

namespace plumbline::env {

/// The generator PCG XSL RR 128/64 (O'Neill, 2014), which is NumPy's default. With the state of a NumPy
/// generator, a slot of a batch samples the same levels as a single environment does with that generator.
struct Pcg64 {
    std::uint64_t state_high = 0, state_low = 0, increment_high = 0, increment_low = 1;

    constexpr std::uint64_t next_word() {
        using Wide = __uint128_t;
        const auto join = [](std::uint64_t high, std::uint64_t low) { return Wide{high} << 64U | low; };
        const Wide state = join(state_high, state_low) * join(0x2360ED051FC65DA4U, 0x4385DF649FCCF645U) +
                           join(increment_high, increment_low);
        state_high = static_cast<std::uint64_t>(state >> 64U);
        state_low = static_cast<std::uint64_t>(state);
        return std::rotr(state_high ^ state_low, static_cast<int>(state_high >> 58U));
    }
};

}  // namespace plumbline::env
