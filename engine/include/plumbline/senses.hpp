#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "plumbline/catalogue.hpp"
#include "plumbline/setup.hpp"
#include "plumbline/state.hpp"

/// The observations that a bot reads from a world in every step. No query for them allocates or sorts.
namespace plumbline {

inline constexpr int ground_cell_size = 16;
inline constexpr int view_width = 320, view_height = 240;

/// The terrain types of a cell, one bit each.
enum class Ground : std::uint16_t {
    solid = 1U << 0U,
    platform = 1U << 1U,  ///< Solid only from above.
    ladder = 1U << 2U,    ///< Includes vines and ropes.
    water = 1U << 3U,
    lava = 1U << 4U,
    spikes = 1U << 5U,
    web = 1U << 6U,
    exit = 1U << 7U,
    entrance = 1U << 8U,
    secret_door = 1U << 9U,  ///< The Black Market's, which may be buried, or the locked gold door.
    trap = 1U << 10U,
    ice = 1U << 11U,
    loose = 1U << 12U,  ///< A solid that moves, or can be pushed.
    altar = 1U << 13U,
};

/// Indexed by bit number.
inline constexpr std::array<std::string_view, 14> ground_bit_names{
    "solid", "platform", "ladder",      "water", "lava", "spikes", "web",
    "exit",  "entrance", "secret_door", "trap",  "ice",  "loose",  "altar"};

/// The terrain that overlaps one cell.
struct GroundCell {
    std::uint16_t bits = 0;

    constexpr bool has(Ground ground) const { return (bits & static_cast<std::uint16_t>(ground)) != 0; }
    bool operator==(const GroundCell&) const = default;
};

/// The whole level's terrain, active or not. It points into its world, and is valid until that changes.
struct Terrain {
    const GroundCell* cells = nullptr;
    int columns = 0, rows = 0;
    int stride = 0;  ///< Cells from one row to the next.

    constexpr bool contains(int column, int row) const {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }
    /// Returns an empty cell outside the level.
    constexpr GroundCell at(int column, int row) const {
        return contains(column, row) ? cells[static_cast<std::ptrdiff_t>(row) * stride + column]
                                     : GroundCell{};
    }
};

/// A creature, an item, a particle, or a solid that moves.
struct MovingThing {
    double x = 0, y = 0;
    double x_vel = 0, y_vel = 0;  ///< Some particles have 0 here, where a trace gives them a speed.
    Serial serial = 0;
    Object object{};
    Sprite sprite{};
    bool held = false;
    bool buried = false;  ///< An item or treasure inside a solid, visible only with spectacles.
};

enum class ThingState : std::uint8_t { normal, attacking, stunned, dead };

/// A moving thing or a trap, with what the picture tells a player about it.
struct ThingDetails : MovingThing {
    int facing = 0;  ///< -1 for left, 1 for right, and 0 if the thing has no direction.
    ThingState state{};
    int price = 0;       ///< In dollars, or 0 unless the thing is unpaid shop stock.
    int fuse_steps = 0;  ///< The number of steps until the thing explodes, or 0 if it has no lit fuse.
};

/// The values that the status bar and the pause screen show, in addition to `RunState`.
struct LevelStatus {
    int elapsed_steps = 0;  ///< The level's timer, which summons the ghost after 5,000 steps.
    int pending_money = 0;  ///< Collected money that the game has not yet added to `WorldField::money`.
    int compass_x = 0,
        compass_y = 0;  ///< The position at which a compass points, whether or not one is owned.
};

/// The area of a query. `view` includes a margin, for instances that only partly overlap the view.
enum class Within : std::uint8_t { level, view };

/// The player's inventory and reputation, in addition to the counters of `WorldState`.
struct RunState {
    int level = 1;  ///< Incremented when the transition screen opens.
    int arrows = 0, wanted = 0;
    double favor = 0;
    bool murderer = false;
    std::uint16_t equipment = 0;  ///< Bit n is set for `equipment_table[n]`.
    std::optional<Object> holding{};
    bool dark = false;  ///< Whether the level is dark.

    bool operator==(const RunState&) const = default;
};

}  // namespace plumbline
