// The Black Market (`scrRoomGenMarket`). It has a fixed plan, and the Jungle's population rules.
#include "levels/themes/jungle_tiles.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace market_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance_drop, 2, 3}, {exit, 2, 7},
    {corridor, 8, 9},      {landing, 7, 17},    {drop, 6, 37},
    {ankh_shop, 1, 24},    {shop_right, 1, 26}, {dice_left, 1, 35},
    {door, 1, 48},         {ground, 2, 52},     {grove, 3, 58},     {air, 4, 68}, {vines, 3, 81},
};
// clang-format on

constexpr TileTable tile_table = add_jungle_tiles(jungle_terrain_tiles.with_unconditional_tiles({
                                                      {'t', build_object<oTemple>, TileRequirement::no_solid},
                                                      {'G', build_object<oLadderOrange>},
                                                      {'H', build_object<oLadderTop>},
                                                  }))
                                     .with_tiles({
                                         {'I', build_idol<oGoldIdol, 8>},
                                         {'B', build_object<oTrapBlock>},
                                         {'l', build_object<oLamp>},
                                         {'z', build_object<oDice, 8, 8>},
                                         {'A', build_object<oAnkh, 8, 8>},
                                     });

Layout get_shop_layout(RoomSelector& selector, ShopType shop, LayoutSlot slot) {
    selector.room.shop_type = shop;
    return selector.get_layout(slot);
}

Layout choose_room(RoomSelector& selector) {
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit()) return selector.pick_layout(exit);
    switch (selector.get_role()) {
        case RoomRole::corridor: return selector.pick_layout(corridor);
        case RoomRole::landing: return selector.pick_layout(landing);
        case RoomRole::shop_open_left: return get_shop_layout(selector, ShopType::dice, dice_left);
        case RoomRole::shop_open_right:
            if (selector.room.grid_position.column == RoomMap::column_count - 1)
                return get_shop_layout(selector, ShopType::ankh, ankh_shop);
            return get_shop_layout(
                selector, selector.context.market_shops.allocate_shop_type(selector.random), shop_right);
        default: return selector.pick_reachable_layout(drop, 5);
    }
}

}  // namespace
}  // namespace market_theme

constinit const ThemeRules market{
    "scrRoomGenMarket",        market_theme::slots, market_theme::tile_table, oLush,
    market_theme::choose_room, populate_jungle,     choose_jungle_obstacle};

}  // namespace plumbline::engine::themes
