#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace plumbline {

/// The seeds from `first` to `last` inclusive.
struct SeedRange {
    static constexpr std::uint64_t max_seed = std::numeric_limits<std::int64_t>::max();

    std::uint64_t first = 0, last = max_seed;

    std::uint64_t size() const { return last - first + 1; }
};

/// Parses `7`, `0..999` or `1000..`. Throws `InputError`.
SeedRange parse_seed_range(std::string_view text);

}  // namespace plumbline
