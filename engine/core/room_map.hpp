#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "gm/real.hpp"

/// A level is a grid of rooms. The grid is kept after generation, because rules use it to locate shops.
namespace plumbline::engine {

inline constexpr int room_columns = 10, room_rows = 8;
inline constexpr int room_width = 160, room_height = 128, border_width = 16;

/// The role of a room. The special rooms of different themes share their values, as they do in the game.
enum class RoomRole : std::uint8_t {
    side,      ///< Off the path.
    corridor,  ///< On the path, open to the left and right.
    drop,      ///< On the path, which leaves it downward.
    landing,   ///< On the path, which enters it from above.
    shop_open_right,
    shop_open_left,  ///< In the Black Market, the dice house.
    monument,        ///< The moai, or the City of Gold's statue.
    pit_top,
    pit_middle,
    pit_bottom,

    lake_bed = pit_top,
    lake_surface = pit_middle,
    megamouth_lair = pit_bottom,
    ship_front = pit_top,
    ship_middle = pit_middle,
    ship_back = pit_bottom,
};

constexpr bool is_shop(RoomRole role) {
    return role == RoomRole::shop_open_right || role == RoomRole::shop_open_left;
}

struct RoomCoordinates {
    int column = 0, row = 0;

    bool operator==(const RoomCoordinates&) const = default;
};

class RoomMap {
public:
    static constexpr int column_count = 4, row_count = 4;  ///< A flooded level has one more row.

    constexpr RoomRole& at(RoomCoordinates coordinates) { return roles_[get_index(coordinates)]; }
    constexpr RoomRole at(RoomCoordinates coordinates) const { return roles_[get_index(coordinates)]; }

private:
    static constexpr std::size_t get_index(RoomCoordinates coordinates) {
        return static_cast<std::size_t>(coordinates.row) * column_count +
               static_cast<std::size_t>(coordinates.column);
    }

    std::array<RoomRole, std::size_t{column_count} * (row_count + 1)> roles_{};
};

/// Returns the room that contains (x, y). The border belongs to the adjacent rooms, and every position below
/// the fourth row belongs to a fifth row.
constexpr RoomCoordinates get_room_coordinates(gm::Real x, gm::Real y) {
    return {std::clamp((floor(x) - border_width) / room_width, 0, RoomMap::column_count - 1),
            std::clamp((floor(y) - border_width) / room_height, 0, RoomMap::row_count)};
}

}  // namespace plumbline::engine
