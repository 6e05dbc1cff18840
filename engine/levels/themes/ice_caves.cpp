// The Ice Caves (`scrRoomGen3`), with the moai and the mothership.
#include <algorithm>

#include "levels/generation/floor_treasure.hpp"
#include "levels/generation/population.hpp"
#include "levels/generation/room_tiles.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace ice_caves_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance, 1, 1},    {entrance_drop, 1, 2}, {exit, 1, 3},
    {side, 8, 4},        {idol, 1, 12},         {altar, 1, 13},
    {corridor, 9, 14},   {landing, 1, 48},
    {shop_right, 1, 23}, {dice_right, 1, 30},   {parlour_right, 1, 32},
    {shop_left, 1, 33},  {dice_left, 1, 40},    {parlour_left, 1, 42},
    {moai, 2, 43},       {ship_front, 1, 45},   {ship_middle, 1, 46},   {ship_back, 1, 47},
    {door, 6, 53},       {ground, 15, 72},      {air, 4, 118},          {floes, 12, 131},
};
// clang-format on

// ---- Tiles

constexpr auto build_rock_or_ice = build_random_variant<oDark, oIce, 10>;

constexpr TileImage metal_wall{Background::bgAlienShip3};

template <Sprite HullSprite, int Row = 0>
void build_ship_hull(const TileCell& cell) {
    cell.game.set_sprite(cell.create_instance(oAlienShip, 0, Row * cell_size), HullSprite);
    constexpr std::int16_t front_wall_depth = 160;
    cell.add_scenery(metal_wall, Row == 0 ? landmark_depth : front_wall_depth, 0, Row * cell_size);
}

void build_ship_wall(const TileCell& cell) {
    const bool has_window = cell.game.random.roll_one_in(3);
    cell.add_scenery(TileImage{Background::bgAlienShip, 32, 64}.select_cell(has_window ? 1 : 0),
                     landmark_depth);
}

void build_ship_back_wall(const TileCell& cell) {
    cell.add_scenery({Background::bgAlienShip2, 32, 48}, landmark_depth);
}

void build_ship_front(const TileCell& cell) {
    build_ship_hull<sAlienFront>(cell);
    build_ship_hull<sAlienFront, 1>(cell);
    build_ship_hull<sAlienFront2, 2>(cell);
}

void build_damaged_ship_floor(const TileCell& cell) {
    cell.game.random.roll_one_in(2) ? build_rock_or_ice(cell) : build_ship_hull<sAlienFloor>(cell);
}

/// A hollow statue of 3 by 4 cells, with an exit and the crown below thin ice.
void build_moai(const TileCell& cell) {
    cell.create_instance(oMoai);
    cell.create_instance(oMoai2, cell_size);
    cell.create_instance(oMoai3, 2 * cell_size);
    cell.create_instance(oMoaiInside, cell_size, cell_size);
    constexpr std::int16_t interior_depth = 150;
    for (const int row : {1, 2}) cell.add_scenery(metal_wall, interior_depth, cell_size, row * cell_size);
    cell.create_instance(oThinIce, cell_size, 2 * cell_size);
    const Instance& exit_door = cell.context.add_door(oExit, cell.x + cell_size, cell.y + 3 * cell_size);
    create_free_item(cell.game, oCrown, exit_door.x + 8, exit_door.y + 8);
}

void build_unbreakable_rock(const TileCell& cell) { cell.create_instance<Solid>(oDark).unbreakable = true; }

constexpr TileTable tile_table = add_shop_tiles({
                                                    {'1', build_rock_or_ice, TileRequirement::no_solid},
                                                    {'2', build_rock_or_ice, TileRequirement::no_solid, 2},
                                                    {'L', build_object<oVine>},
                                                    {'P', build_object<oVine>},
                                                    {'7', build_object<oSpikes>},
                                                    {'4', build_object<oPushBlock>, {}, 4},
                                                })
                                     .with_tiles({
                                         {'9', build_door},
                                         {'a', build_after_rng_call<build_object<oChest>>},
                                         {'I', build_idol<oGoldIdol>},
                                         {'x', build_kali_altar},
                                         {'Y', build_object<oYeti>},
                                         {'.', build_shop_wall, TileRequirement::no_solid},
                                         {':', build_shop_block<oBrickSmooth, sDarkSmooth>},
                                         {'l', build_shop_lamp},
                                         {'$', build_shop_item, TileRequirement::shop},
                                         {'u', build_object<oDice, 8, 8>},
                                         {'!', build_parlour_damsel},
                                         {'A', build_ship_hull<get_properties(oAlienShip).sprite>},
                                         {'B', build_ship_hull<sAlienFloor>},
                                         {'b', build_damaged_ship_floor},
                                         {'C', build_ship_front},
                                         {'D', build_ship_hull<sAlienFront3>},
                                         {'E', build_ship_wall},
                                         {'G', build_ship_back_wall},
                                         {'X', build_object<oAlienBoss>},
                                         {'t', build_object<oBarrierEmitter>},
                                         {'T', build_buried_item<oDark, oJetpack>},
                                         {'M', build_moai, TileRequirement::no_solid},
                                         {'m', build_unbreakable_rock, TileRequirement::no_solid},
                                         {'c', build_object<oThinIce>},
                                         {'i', build_object<oIce>},
                                         {'j', build_object<oIce>, {}, 2},
                                         {'f', build_object<oDarkFall>},
                                         {'w', build_object<oWaterSwim>},
                                     });

// ---- Rooms

Layout choose_side_room(RoomSelector& selector) {
    if (selector.roll_for_altar(12)) return selector.get_layout(altar);
    return selector.pick_side_or_idol_layout(idol);
}

/// Drop rooms have no separate layouts in this theme. Every room makes both RNG calls.
Layout choose_room(RoomSelector& selector) {
    const RoomRole role = selector.get_role();
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit()) return selector.pick_layout(exit);
    if (selector.random.roll_one_in(2) && role == RoomRole::side) return choose_side_room(selector);
    if (selector.random.next_int(1, 10) < 10 && role <= RoomRole::drop) return selector.pick_layout(corridor);
    switch (role) {
        case RoomRole::monument: return selector.pick_layout(moai);
        case RoomRole::ship_front: return selector.pick_layout(ship_front);
        case RoomRole::ship_middle: return selector.pick_layout(ship_middle);
        case RoomRole::ship_back: return selector.pick_layout(ship_back);
        default: return is_shop(role) ? selector.pick_shop_layout() : selector.pick_layout(landing);
    }
}

// ---- Population

constexpr int abyss_top = 592, min_door_distance = 64;

/// Requires the default rock sprite, four free cells above `block`, and a minimum distance from each exit.
bool can_hold_spring_trap(const GenerationContext& context, const Instance& block) {
    const Box headroom =
        make_rectangle(block.x, block.y - 4 * cell_size, block.x + cell_size - 1, block.y - 1);
    return block.sprite == sDark && !context.game.has_instance_in(oSolid, headroom) &&
           std::ranges::none_of(context.exclusion_zones, [&](const ExclusionZone& zone) {
               return zone.instance->is_a(oExit) &&
                      compute_box_distance(block, *zone.instance) <= min_door_distance;
           });
}

void roll_floor_spawn(GenerationContext& context, const Instance& block) {
    Game& game = context.game;
    if (game.has_instance_at(oEnemy, block.x + 8, block.y - 8) ||
        game.has_instance_at(oSpikes, block.x + 8, block.y - 1))
        return;
    if (context.get_distance_to_entrance(block) <= min_door_distance) return;
    if (game.random.roll_one_in(10) && can_hold_spring_trap(context, block)) {
        game.create_instance(oSpringTrap, block.x, block.y - cell_size);
    } else {
        roll_spawn_above(game, block, {{oYeti, 20}});
    }
}

}  // namespace
}  // namespace ice_caves_theme

void populate_ice_caves(GenerationContext& context) {
    Game& game = context.game;
    for_each_block_outside_shops(game, std::nullopt, [&](const Solid& block) {
        const bool can_spawn =
            block.y > cell_size && block.y < ice_caves_theme::abyss_top && is_floor(game, block);
        if (!is_entrance_room_floor(context, block)) {
            if (is_high_ceiling(game, block)) {
                roll_spawn_below(game, block, {make_scarab_chance(game)});
            } else if (can_spawn) {
                roll_spawn_above(game, block, {{oUFO, game.level.yeti_lair ? 90 : 30}});
            }
        }
        if (can_spawn) ice_caves_theme::roll_floor_spawn(context, block);
        roll_floor_treasure(context, block);
    });
}

constinit const ThemeRules ice_caves{"scrRoomGen3", ice_caves_theme::slots,       ice_caves_theme::tile_table,
                                     oDark,         ice_caves_theme::choose_room, populate_ice_caves};

}  // namespace plumbline::engine::themes
