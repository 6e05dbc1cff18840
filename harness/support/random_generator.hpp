#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace plumbline {

/// Generates values that depend only on `seed`; the standard distributions vary between platforms.
/// C++ does not specify argument evaluation order, so make at most one RNG call in a statement.
class RandomGenerator {
public:
    explicit RandomGenerator(std::uint64_t seed) : engine_(seed) {}

    std::int32_t next_int32() { return static_cast<std::int32_t>(engine_()); }

    /// Returns an integer from `low` to `high` inclusive, or `low` if the range is empty.
    int next_int(int low, int high) {
        return high <= low ? low
                           : low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
    }

    /// Returns true with a probability of `percentage` / 100.
    bool next_bool(int percentage) { return next_int(1, 100) <= percentage; }

    template <typename Range>
    auto choose_element(const Range& choices) {
        return *std::next(std::begin(choices), next_int(0, static_cast<int>(std::size(choices)) - 1));
    }
    template <typename Choice>
    Choice choose_element(std::initializer_list<Choice> choices) {
        return choose_element<std::initializer_list<Choice>>(choices);
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace plumbline
