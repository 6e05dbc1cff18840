#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "catalogue/objects.hpp"

namespace plumbline::engine {

/// The GameMaker rooms, under the game's names.
enum class RoomId : std::uint8_t {
#define ROOM(name, ...) name,
#include "catalogue/rooms.def"
#undef ROOM
    rNone,
};
using enum RoomId;

inline constexpr std::size_t room_count = static_cast<std::size_t>(rNone);

enum class RoomCategory : std::uint8_t {
    generated_level,  ///< The game's `isRealLevel`.
    fixed_level,      ///< The tutorial, or a custom level.
    challenge,        ///< The Sun, Moon and Stars rooms, in which the player can die.
    transition,
    screen,
    editor,
};

struct RoomProperties {
    std::string_view name;
    int width, height;
    RoomCategory category;
};

inline constexpr std::array<RoomProperties, room_count> room_properties{{
#define ROOM(name, width, height, category) {#name, width, height, RoomCategory::category},
#include "catalogue/rooms.def"
#undef ROOM
}};

constexpr const RoomProperties& get_room_properties(RoomId room) {
    return room_properties[static_cast<std::size_t>(room)];
}

/// Whether the engine creates the room's instances from a predefined list, which `Layouts` holds.
constexpr bool is_fixed_room(const RoomProperties& room) {
    return room.category != RoomCategory::generated_level && room.category != RoomCategory::editor;
}

/// The game's `isLevel`.
constexpr bool is_level_room(RoomId room) { return room <= rLoadLevel; }

}  // namespace plumbline::engine
