#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "gm/real.hpp"

namespace plumbline::gm {

/// The game's only RNG. C++ leaves the evaluation order of operands and arguments unspecified, so make at
/// most one RNG call in a statement.
class Random {
public:
    constexpr explicit Random(std::int32_t seed = 0) : state_(static_cast<std::uint32_t>(seed)) {}

    constexpr std::int32_t get_state() const { return static_cast<std::int32_t>(state_); }

    /// Returns a value in [0, `limit`).
    constexpr Real next_real(Real limit) { return Real{next() / 0x1p32} * limit; }

    /// Returns a value in [`low`, `high`].
    constexpr int next_int(int low, int high) {
        return low +
               static_cast<int>(std::uint64_t{next()} * static_cast<std::uint64_t>(high - low + 1) >> 32U);
    }

    constexpr bool roll_one_in(int odds) { return next_int(1, odds) == 1; }

    /// Returns the difference of two RNG calls in [`low`, `high`], which is how the game gets a signed value.
    constexpr int next_difference(int low, int high) {
        const int first = next_int(low, high);
        return first - next_int(low, high);
    }

    /// Returns `centre` plus one RNG call in [0, `max_offset`], minus a second.
    constexpr Real add_jitter(Real centre, int max_offset) {
        const Real increased = centre + next_int(0, max_offset);
        return increased - next_int(0, max_offset);
    }

    template <class Choices>
    constexpr auto pick_element(const Choices& choices) {
        return choices[static_cast<std::size_t>(next_int(0, static_cast<int>(choices.size()) - 1))];
    }

    /// Advances the state by `call_count` RNG calls whose results no rule reads, such as those for scenery.
    constexpr void skip_calls(int call_count) {
        for (; call_count >= std::ssize(jump_table); --call_count) next();
        const JumpAhead& jump = jump_table[static_cast<std::size_t>(call_count)];
        state_ = state_ * jump.factor + jump.increment;
    }

    /// Returns the number of RNG calls from `earlier` to this state. Each bit of the count determines one bit
    /// of the state.
    constexpr std::uint32_t count_calls_since(Random earlier) const {
        std::uint32_t call_count = 0;
        std::uint32_t factor = multiplier;
        std::uint32_t increment = 1;
        for (std::uint32_t bit = 1; earlier.state_ != state_; bit <<= 1U) {
            if (((earlier.state_ ^ state_) & bit) != 0) {
                earlier.state_ = earlier.state_ * factor + increment;
                call_count |= bit;
            }
            increment *= factor + 1;
            factor *= factor;
        }
        return call_count;
    }

private:
    static constexpr std::uint32_t multiplier = 0x08088405U;

    struct JumpAhead {
        std::uint32_t factor, increment;
    };
    /// Entry n is the affine transformation of the state that equals n RNG calls.
    static constexpr auto jump_table = [] {
        std::array<JumpAhead, 16> table{{{1, 0}}};
        for (std::size_t i = 1; i < table.size(); ++i)
            table[i] = {table[i - 1].factor * multiplier, table[i - 1].increment * multiplier + 1};
        return table;
    }();

    constexpr std::uint32_t next() { return state_ = state_ * multiplier + 1; }

    std::uint32_t state_;
};

}  // namespace plumbline::gm
