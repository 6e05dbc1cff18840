#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "catalogue/rooms.hpp"
#include "plumbline/generation.hpp"

/// Plumbline's replacements for the rooms whose instances are predefined. They hold the same objects as the
/// game's rooms, at other positions. Goldens depend on them, so they never change.
namespace plumbline::engine {

/// A rectangle of instances of one object. Positions and sizes are in pixels.
struct InstanceGrid {
    Object object;
    int left = 0, top = 0;
    int columns = 1, rows = 1;
    int column_width = 16, row_height = 16;
};

/// Returns the instances of `grids` in order, each grid row by row.
std::vector<RoomInstance> expand_instance_grids(const std::vector<InstanceGrid>& grids);

/// The predefined instances of each room, by `RoomId`.
struct FixedRooms {
    std::array<std::vector<RoomInstance>, room_count> instances;

    void set_room(RoomId room, const std::vector<InstanceGrid>& grids) {
        instances[static_cast<std::size_t>(room)] = expand_instance_grids(grids);
    }
};

void add_title_stand_ins(FixedRooms& rooms);
void add_tutorial_stand_in(FixedRooms& rooms);
void add_transition_stand_ins(FixedRooms& rooms);
void add_ending_stand_ins(FixedRooms& rooms);
void add_challenge_stand_ins(FixedRooms& rooms);
void add_menu_stand_in(FixedRooms& rooms);

/// Returns every stand-in except Olmec's Lair, which belongs to the layouts of its theme.
const FixedRooms& get_stand_in_rooms();

}  // namespace plumbline::engine
