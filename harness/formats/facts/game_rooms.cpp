#include "formats/facts/game_rooms.hpp"

namespace plumbline {

std::string_view get_initial_room(const std::optional<Generate>& generate) {
    return generate ? generate->room() : custom_level_room;
}

}  // namespace plumbline
