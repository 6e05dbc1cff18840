// The yeti lair (`scrRoomGenYeti`): ice rooms structured like the Mines, with the population rules of the Ice
// Caves.
#include "levels/generation/room_tiles.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace yeti_lair_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance, 2, 1},    {entrance_drop, 2, 3}, {exit, 6, 5},
    {side, 2, 11},       {lair, 1, 22},
    {corridor, 9, 13},   {landing, 9, 23},      {drop, 12, 54},
    {shop_right, 1, 32}, {dice_right, 1, 39},   {parlour_right, 1, 41},
    {shop_left, 1, 42},  {dice_left, 1, 49},    {parlour_left, 1, 51},
    {pit_middle, 1, 52}, {pit_bottom, 1, 53},
    {door, 7, 70},       {ground, 16, 92},      {air, 10, 141},
};
// clang-format on

constexpr auto build_ice_or_rock = build_random_variant<oIce, oDark, 6>;

constexpr TileTable tile_table =
    add_shop_tiles(TileTable{{'1', build_ice_or_rock, TileRequirement::no_solid}}
                       .with_unconditional_tiles({{'2', build_ice_or_rock, TileRequirement::no_solid, 2}})
                       .with_unconditional_tiles({
                           {'t', build_object<oThinIce>, TileRequirement::no_solid},
                           {'L', build_object<oLadderOrange>},
                           {'P', build_object<oLadderTop>},
                           {'7', build_object<oSpikes>, {}, 3},
                           {'4', build_object<oPushBlock>, {}, 4},
                       }))
        .with_tiles({
            {'9', build_door},
            {'A', build_idol_altar},
            {'I', build_idol<oGoldIdol, 8>},
            {'B', build_object<oGiantTikiHead, cell_size, 12>},
            {'a', build_object<oChest>},
            {'s', build_object<oSpikes>},
            {'S', build_object<oSnake>},
            {'T', build_object<oRubyBig, 8, 8>},
            {'.', build_shop_wall, TileRequirement::no_solid},
            {'b', build_shop_block<oBrickSmooth, sDarkSmooth>},
            {'l', build_shop_lamp},
            {'$', build_shop_item, TileRequirement::shop},
            {'d', build_object<oDice, 8, 8>},
            {'D', build_parlour_damsel},
            {'i', build_object<oIce>},
            {'j', build_object<oIce>, {}, 2},
            {'Y', build_object<oYetiKing>},
            {'y', build_object<oYeti>},
        });

/// Until a yeti king exists, his room is a tenth choice, with an additional probability that rises with the
/// row.
Layout choose_corridor_or_lair(RoomSelector& selector) {
    constexpr int corridor_count = 9;
    if (selector.context.game.may_exist(oYetiKing)) return selector.pick_layout(corridor);
    const int chosen = selector.random.next_int(0, corridor_count);
    const int row = selector.room.grid_position.row;
    const bool is_lair_forced = row >= 3 || (selector.random.roll_one_in(2) && row >= 2) ||
                                (selector.random.roll_one_in(3) && row >= 1);
    return is_lair_forced || chosen == corridor_count ? selector.get_layout(lair)
                                                      : selector.get_layout(corridor, chosen);
}

Layout choose_room(RoomSelector& selector) {
    const RoomRole role = selector.get_role();
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit())
        return selector.is_below_drop() ? selector.pick_in_range(exit, 0, 3)
                                        : selector.pick_in_range(exit, 2, 5);
    // Every room makes the RNG call that decides whether a side room uses a corridor layout.
    if (selector.random.next_int(1, 4) < 4 && role == RoomRole::side)
        return selector.pick_in_range(side, 0,
                                      selector.room.grid_position.row == RoomMap::row_count - 1 ? 1 : 0);
    if (role <= RoomRole::corridor) return choose_corridor_or_lair(selector);
    if (role == RoomRole::landing) return selector.pick_layout(landing);
    return is_shop(role) ? selector.pick_shop_layout() : choose_mine_drop_layout(selector);
}

}  // namespace
}  // namespace yeti_lair_theme

constinit const ThemeRules yeti_lair{"scrRoomGenYeti",
                                     yeti_lair_theme::slots,
                                     yeti_lair_theme::tile_table,
                                     oDark,
                                     yeti_lair_theme::choose_room,
                                     populate_ice_caves};

}  // namespace plumbline::engine::themes
