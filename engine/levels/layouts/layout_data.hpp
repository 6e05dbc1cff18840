#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>

#include "levels/layouts/builtin_layouts.hpp"
#include "levels/layouts/stand_in_rooms.hpp"
#include "plumbline/generation.hpp"

namespace plumbline {

struct Layouts::Data {
    Origin origin = Origin::own;
    std::array<std::array<std::vector<std::string>, layout_slot_count>, all_themes.size()> slots;
    std::vector<RoomInstance> olmec_room;
    std::shared_ptr<const engine::FixedRooms> game_rooms;  ///< Null selects the stand-in rooms.
    std::uint64_t hash = 0;  ///< Of `slots` and `olmec_room`, as of `update_hash`.

    /// Serialized instead of layouts that were read from the game.
    struct GameReference {
        std::filesystem::path executable;
        std::uint64_t hash = 0;  ///< Of the game's layouts, before any edit.
        std::set<std::pair<Theme, LayoutSlot>> edited_slots{};
    };
    std::optional<GameReference> game_reference;

    void update_hash();
    void add_sheet(const engine::LayoutSheet& sheet);
    /// Both functions throw `std::invalid_argument` for data that the generator cannot use.
    void set_slot(Theme theme, LayoutSlot slot, std::vector<std::string> layouts);
    void set_olmec_room(std::vector<RoomInstance> room);
};

namespace engine {

/// An object that Olmec's room may contain, with its object index in the game.
struct RoomObject {
    std::string_view name;
    int object_index;
};
// clang-format off
inline constexpr auto room_objects = std::to_array<RoomObject>({
    {"oGame", 318}, {"oPlayer1", 319}, {"oRoom", 442}, {"oEntrance", 458}, {"oLevel", 553}, {"oOlmec", 559},
    {"oLava", 573}, {"oLavaSolid", 575}, {"oFinalBoss", 580}, {"oTemple", 602}, {"oCavemanWorship", 764},
    {"oHawkmanWorship", 765}});
// clang-format on

/// Throws `std::invalid_argument` if `number` is not in `room_objects`.
std::string_view get_room_object_name(int number);

}  // namespace engine
}  // namespace plumbline
