#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

std::vector<RoomInstance> expand_instance_grids(const std::vector<InstanceGrid>& grids) {
    std::vector<RoomInstance> instances;
    for (const InstanceGrid& grid : grids) {
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                instances.push_back({name_of(grid.object), grid.left + column * grid.column_width,
                                     grid.top + row * grid.row_height, static_cast<int>(instances.size())});
            }
        }
    }
    return instances;
}

const FixedRooms& get_stand_in_rooms() {
    static const FixedRooms stand_ins = [] {
        FixedRooms rooms;
        for (const auto add_rooms : {add_title_stand_ins, add_tutorial_stand_in, add_transition_stand_ins,
                                     add_ending_stand_ins, add_challenge_stand_ins, add_menu_stand_in})
            add_rooms(rooms);
        return rooms;
    }();
    return stand_ins;
}

}  // namespace plumbline::engine
