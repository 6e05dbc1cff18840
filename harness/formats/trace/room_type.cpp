#include "formats/trace/room_type.hpp"

#include <algorithm>
#include <array>

namespace plumbline {

RoomType get_room_type(Name room, bool is_from_boot) {
    if (is_from_boot && room != Name()) return RoomType::level;
    constexpr std::array<std::string_view, 4> level_rooms{"rLevel", "rLevel2", "rLevel3", "rOlmec"};
    if (std::ranges::contains(level_rooms, room.get_text())) return RoomType::level;
    return room.get_text().starts_with("rTransition") ? RoomType::transition : RoomType::after_play;
}

}  // namespace plumbline
