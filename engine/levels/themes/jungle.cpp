// The Jungle (`scrRoomGen2`), with its lake, its graveyard and the Black Market's door.
#include <stdexcept>

#include "levels/generation/floor_treasure.hpp"
#include "levels/generation/population.hpp"
#include "levels/generation/traps.hpp"
#include "levels/themes/jungle_tiles.hpp"
#include "levels/themes/themes.hpp"
#include "rules/terrain/idol_traps.hpp"

namespace plumbline::engine::themes {
namespace jungle_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance, 2, 1},     {entrance_drop, 2, 3}, {exit_landing, 2, 5},   {exit, 2, 7},   {exit_lake, 1, 9},
    {side, 8, 10},        {crypt, 1, 18},        {idol, 1, 19},          {altar, 1, 20},
    {corridor, 11, 21},   {landing, 7, 32},      {drop, 6, 76},
    {shop_right, 1, 39},  {dice_right, 1, 46},   {parlour_right, 1, 48},
    {shop_left, 1, 49},   {dice_left, 1, 56},    {parlour_left, 1, 58},
    {lake_bed, 8, 59},    {lake_surface, 8, 67}, {lair, 1, 75},
    {door, 1, 87},        {ground, 2, 91},       {grove, 3, 97},         {air, 4, 107},  {vines, 3, 120},
};
// clang-format on

// ---- Tiles

void build_water_with_random_block(const TileCell& cell) {
    cell.create_instance(oWaterSwim);
    if (cell.game.random.roll_one_in(2)) cell.create_instance(oLush);
}

/// Blocks nearer to the idol collapse later. The original fails if no idol exists yet.
void build_trap_block(const TileCell& cell) {
    if (cell.context.idol == nullptr)
        throw std::invalid_argument("a trap floor B needs an idol I or C before it");
    constexpr int max_collapse_delay = 40;
    cell.create_instance<TrapBlock>(oTrapBlock).collapse_timer =
        std::max(max_collapse_delay - round(abs(cell.x - (cell.context.idol->x - 8))), 0);
}

constexpr TileTable tile_table =
    add_jungle_tiles(jungle_terrain_tiles
                         .with_unconditional_tiles({{'t', build_object<oTemple>, TileRequirement::no_solid}})
                         .with_unconditional_tiles(
                             {{'r', build_random_variant<oLush, oTemple>, TileRequirement::no_solid}}))
        .with_tiles({
            {'v', build_in_water<oLush>},
            {',', build_water_with_random_block},
            {'J', build_in_water<oJaws>},
            {'I', build_idol<oGoldIdol>},
            {'C', build_idol<oCrystalSkull>},
            {'B', build_trap_block},
            {'x', build_kali_altar},
            {'l', build_shop_lamp},
            {'u', build_object<oDice, 8, 8>},
            {'D', build_parlour_damsel},
        });

// ---- Rooms

Layout choose_side_room(RoomSelector& selector) {
    if (selector.roll_for_altar(12)) return selector.get_layout(altar);
    return selector.pick_side_or_idol_layout(selector.context.game.level.graveyard ? crypt : idol);
}

Layout choose_room(RoomSelector& selector) {
    constexpr int open_top_count = 5;
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit())
        return selector.pick_layout(selector.context.game.level.flooded ? exit_lake
                                    : selector.is_below_drop()          ? exit_landing
                                                                        : exit);
    // Every room makes the RNG call that decides whether a side room uses a corridor layout.
    if (selector.random.next_int(1, 3) <= 2 && selector.get_role() == RoomRole::side)
        return choose_side_room(selector);
    switch (selector.get_role()) {
        case RoomRole::side:
        case RoomRole::corridor: return selector.pick_paired_layout(corridor, {5});
        case RoomRole::landing: return selector.pick_layout(landing);
        case RoomRole::lake_surface: return selector.pick_reachable_layout(lake_surface, open_top_count);
        case RoomRole::lake_bed: return selector.pick_layout(lake_bed);
        case RoomRole::megamouth_lair: return selector.pick_layout(lair);
        default:
            return is_shop(selector.get_role()) ? selector.pick_shop_layout()
                                                : selector.pick_reachable_layout(drop, open_top_count);
    }
}

// ---- Population

/// Quirk: the game does not record that it has buried a shotgun, so a level can have several.
void roll_for_grave(Game& game, const Instance& block) {
    const NeighbourQuery neighbours{game, block};
    if (!game.random.roll_one_in(20) || is_between_rooms(block)) return;
    if (neighbours.has_above(oSolid) || neighbours.has_above(oEntrance) || neighbours.has_above(oExit))
        return;
    Instance& grave = game.create_instance(oGrave, block.x, block.y - cell_size);
    const Real x = block.x + 8;
    const Real y = block.y + 8;
    if (game.random.roll_one_in(40)) {
        game.set_sprite(grave, sGraveAsh);
        create_free_item(game, oShotgun, x, y);
    } else if (!game.has_instance_at(oTreasure, x, y)) {
        spawn_first_success(game, x, y,
                            {{oGoldNugget, 2}, {oSapphireBig, 4}, {oEmeraldBig, 6}, {oRubyBig, 8}});
    }
}

/// Places the Black Market door behind the solid above `block`, if that solid is breakable.
void try_place_market_door(GenerationContext& context, Solid& block) {
    Instance* block_above = context.game.find_first_touching(oSolid, block, block.x, block.y - cell_size);
    if (block_above == nullptr || block_above->object == oTree ||
        instance_cast<Solid>(*block_above).unbreakable || block.is_a(oSacAltarLeft))
        return;
    context.add_door(oXMarket, block.x, block.y - cell_size);
    block.unbreakable = true;
    context.game.run.generator_state.made_market_entrance = true;
}

void roll_floor_spawn(Game& game, const Instance& block) {
    const NeighbourQuery neighbours{game, block};
    if (block.y <= cell_size || neighbours.has_above(oSolid) || neighbours.has_at(oEnemy, 0, 0) ||
        neighbours.has_at(oSpikes, 0, 0))
        return;
    if (game.level.graveyard) {
        roll_spawn_above(game, block, {{oZombie, 25}, {oVampire, 160}});
        return;
    }
    // The Black Market has no mantraps on the bottom row of a room.
    const bool is_market_floor = game.level.black_market && floor(block.y) % room_height == 0;
    if (!neighbours.has_above(oWater) &&
        roll_spawn_above(game, block, {SpawnChance{oManTrap, 60}.allow_if(!is_market_floor), {oCaveman, 60}}))
        return;
    roll_spawn_above(game, block, {{oFireFrog, 120}, {oFrog, 30}});
}

void roll_for_fish(Game& game, const Instance& water) {
    if (game.has_solid_at(water.x, water.y)) return;
    spawn_first_success(game, water.x + 4, water.y + 4, {{game.level.graveyard ? oDeadFish : oPiranha, 30}});
}

}  // namespace
}  // namespace jungle_theme

Layout choose_jungle_obstacle(RoomSelector& selector, LayoutSlot slot) {
    return selector.pick_layout(
        slot == LayoutSlot::ground && selector.random.roll_one_in(8) ? LayoutSlot::grove : slot);
}

void populate_jungle(GenerationContext& context) {
    using namespace jungle_theme;
    Game& game = context.game;
    GeneratorState& history = game.run.generator_state;
    const auto needs_market_door = [&] {
        return context.unique_features.market_entrance && !history.made_market_entrance;
    };
    if (game.level.graveyard)
        game.for_each_in_creation_order(oLush, [&](const Instance& block) { roll_for_grave(game, block); });

    for_each_block_outside_shops(game, Background::bgTrees, [&](Solid& block) {
        const bool is_floor_block = is_floor(game, block);
        if (is_floor_block) {
            roll_for_jungle_trap(context, block);
            roll_floor_treasure(context, block);
        } else if (needs_market_door() && is_deep_enough_for_door(block) &&
                   roll_with_rising_chance(game.random, history.market_odds)) {
            try_place_market_door(context, block);
        }
        if (is_high_ceiling(game, block) && !is_entrance_room_floor(context, block))
            roll_spawn_below(game, block, {make_scarab_chance(game), {oBat, game.level.graveyard ? 60 : 80}});
        if (is_floor_block && !is_entrance_room_floor(context, block)) roll_floor_spawn(game, block);
    });
    // Quirk: if no roll placed the door, every eligible block gets a door.
    if (needs_market_door()) {
        game.for_each_in_creation_order(oSolid, [&](Instance& block) {
            if (is_deep_enough_for_door(block)) try_place_market_door(context, instance_cast<Solid>(block));
        });
    }

    game.for_each_in_creation_order(
        oVine, [&](const Instance& vine) { spawn_first_success(game, vine.x, vine.y, {{oMonkey, 15}}); });
    game.for_each_in_creation_order(oWater, [&](const Instance& water) { roll_for_fish(game, water); });
}

constinit const ThemeRules jungle{
    "scrRoomGen2",   jungle_theme::slots,   jungle_theme::tile_table, oLush, jungle_theme::choose_room,
    populate_jungle, choose_jungle_obstacle};

}  // namespace plumbline::engine::themes
