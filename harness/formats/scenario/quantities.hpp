#pragma once

#include <array>
#include <string_view>

#include "plumbline/setup.hpp"

namespace plumbline {

/// An integer member of `Setup`, with its JSON key and inclusive range.
struct SetupQuantity {
    std::string_view key;
    int Setup::* member;
    int min_value, max_value;
};

/// The quantities that the level editor can set.
inline constexpr std::array<SetupQuantity, 3> supply_quantities{{
    {"life", &Setup::life, 1, 99},
    {"bombs", &Setup::bombs, 0, 99},
    {"ropes", &Setup::ropes, 0, 99},
}};

/// The quantities that only a run can change.
inline constexpr std::array<SetupQuantity, 4> run_quantities{{
    {"money", &Setup::money, 0, 999'999'999},
    {"arrows", &Setup::arrows, 0, 999'999},
    {"favor", &Setup::favor, -999'999, 999'999},
    {"wanted", &Setup::wanted, 0, 999'999},
}};

inline constexpr std::array setup_quantities{supply_quantities[0], supply_quantities[1], supply_quantities[2],
                                             run_quantities[0],    run_quantities[1],    run_quantities[2],
                                             run_quantities[3]};

}  // namespace plumbline
