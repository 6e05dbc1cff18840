#pragma once

#include <cstdint>

#include "core/room_map.hpp"

namespace plumbline::engine {

enum class Area : std::uint8_t { mines, jungle, ice_caves, temple, lair };

inline constexpr int last_level = 16;

/// Quirk: every level after `last_level` is in the Mines. Only an exit placed in Olmec's Lair leads there.
constexpr Area get_level_area(int level) {
    if (level > last_level) return Area::mines;
    return level == last_level ? Area::lair : static_cast<Area>((level - 1) / 4);
}

/// The number, features and room map of the current level.
struct LevelProperties {
    int number = 1;  ///< A custom level counts as the first.
    bool custom = false, dark = false;
    bool snake_pit = false, graveyard = false, flooded = false, black_market = false;
    bool moai = false, yeti_lair = false, mothership = false, sacrifice_pit = false, city_of_gold = false;
    /// The recorded start lacks the room map and the settings of shops and traps.
    bool has_partial_start = false;
    RoomMap rooms{};

    constexpr Area get_area() const { return get_level_area(number); }
    constexpr bool is_in_shop(gm::Real x, gm::Real y) const {
        return is_shop(rooms.at(get_room_coordinates(x, y)));
    }
};

}  // namespace plumbline::engine
