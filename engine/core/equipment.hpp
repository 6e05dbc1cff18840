#pragma once

#include <cstdint>

#include "plumbline/setup.hpp"

namespace plumbline::engine {

/// The player's equipment: one flag for each entry of `equipment_table`, under the same name.
struct EquipmentFlags {
#define PLUMBLINE_EQUIPMENT(name) bool name = false;
#include "plumbline/equipment.def"
#undef PLUMBLINE_EQUIPMENT

    static constexpr EquipmentFlags from_setup(const Setup& setup) {
        return {
#define PLUMBLINE_EQUIPMENT(name) setup.name,
#include "plumbline/equipment.def"
#undef PLUMBLINE_EQUIPMENT
        };
    }

    /// Bit n is set for `equipment_table[n]`.
    constexpr std::uint16_t to_bits() const {
        static_assert(equipment_table.size() <= 16);
        unsigned bits = 0, index = 0;
#define PLUMBLINE_EQUIPMENT(name) bits |= unsigned{name} << index++;
#include "plumbline/equipment.def"
#undef PLUMBLINE_EQUIPMENT
        return static_cast<std::uint16_t>(bits);
    }
};

}  // namespace plumbline::engine
