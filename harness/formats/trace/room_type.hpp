#pragma once

#include <cstdint>
#include <string_view>

#include "formats/trace/name.hpp"

namespace plumbline {

/// The room of a custom level, and of the menu that loads one.
inline constexpr std::string_view custom_level_room = "rLoadLevel";

/// The room of the start of a run from boot.
inline constexpr std::string_view boot_room = "rIntro";

/// Determines which data a trace records after a run that starts in a level enters a room.
enum class RoomType : std::uint8_t {
    level,
    transition,  ///< Only the world's fields are recorded.
    after_play,  ///< Play has ended, and nothing is recorded.
};
/// In a run from boot, every room is traced like a level until the program exits.
RoomType get_room_type(Name room, bool is_from_boot = false);

}  // namespace plumbline
