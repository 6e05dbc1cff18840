// Olmec's Lair (`scrRoomGen5`): treasure ledges above the floor, and foundations below it. The floor, the
// lava and the characters are predefined instances of the room.
#include "core/spawn_chance.hpp"
#include "levels/generation/room_tiles.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace olmec_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

constexpr SlotTable slots{{hall, 6, 1}, {foundation, 6, 7}, {air, 6, 46}};

constexpr auto build_stone = build_random_variant<oTemple, oBlock, 10>;

void build_treasure_or_stone(const TileCell& cell) {
    const Instance* treasure = spawn_first_success(cell.game, cell.x + 8, cell.y + 8,
                                                   {{oChest, 15},
                                                    {oGoldBars, 6},
                                                    {oEmeraldBig, 6, 0, 4},
                                                    {oSapphireBig, 8, 0, 4},
                                                    {oRubyBig, 10, 0, 4},
                                                    {oCrate, 10}});
    if (treasure == nullptr) build_stone(cell);
}

// The game has more tile rules, which no layout uses and which make no RNG calls.
constexpr TileTable tile_table{
    {'1', build_stone, TileRequirement::no_solid},
    {'2', build_stone, TileRequirement::no_solid, 2},
    {'7', build_object<oSpikes>, {}, 3},
    {'4', build_object<oPushBlock>, {}, 4},
    {'T', build_treasure_or_stone},
};

Layout choose_room(RoomSelector& selector) {
    constexpr int foundations_top = 480;
    return selector.pick_layout(selector.room.origin.y < foundations_top ? hall : foundation);
}

/// Two of the eight choices give an empty obstacle.
Layout choose_obstacle(RoomSelector& selector, LayoutSlot slot) {
    const int chosen = selector.random.next_int(0, 7);
    return chosen < slots[slot].layout_count ? selector.get_layout(slot, chosen) : "000000000000000";
}

}  // namespace
}  // namespace olmec_theme

constinit const ThemeRules olmec{"scrRoomGen5",
                                 olmec_theme::slots,
                                 olmec_theme::tile_table,
                                 oTemple,
                                 olmec_theme::choose_room,
                                 [](GenerationContext&) {},
                                 olmec_theme::choose_obstacle};

}  // namespace plumbline::engine::themes
