// The Mines (`scrRoomGen`), with the snake pit and the Udjat eye's key and chest.
#include "levels/generation/floor_treasure.hpp"
#include "levels/generation/population.hpp"
#include "levels/generation/room_tiles.hpp"
#include "levels/generation/traps.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace mines_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance, 4, 2},     {entrance_drop, 4, 6}, {exit, 5, 11},
    {side, 9, 16},        {idol, 1, 25},         {altar, 1, 26},
    {corridor, 14, 27},   {landing, 9, 41},      {drop, 12, 72},
    {shop_right, 1, 50},  {dice_right, 1, 57},   {parlour_right, 1, 59},
    {shop_left, 1, 60},   {dice_left, 1, 67},    {parlour_left, 1, 69},
    {pit_middle, 1, 70},  {pit_bottom, 1, 71},
    {door, 8, 88},        {ground, 16, 113},     {air, 10, 162},
};
// clang-format on

// ---- Tiles

void build_mine_shop_wall(const TileCell& cell) {
    cell.create_instance<Solid>(cell.game.random.roll_one_in(10) ? oBlock : oBrick).is_shop_wall = true;
}

/// The head that releases the boulder. Its body and arms are scenery.
void build_tiki_head(const TileCell& cell) {
    cell.create_instance(oGiantTikiHead, cell_size, 12);
    cell.add_scenery({Background::bgTiki, 32, 64}, shrine_depth, 0, 2 * cell_size);
    for (int row = 0; const int arm_x : {2 * cell_size, -cell_size}) {
        const TileImage arm =
            TileImage{Background::bgTikiArms}.select_cell(cell.game.random.next_int(0, 2), row++);
        cell.add_scenery(arm, shrine_depth, arm_x, 2 * cell_size);
    }
}

void build_pit_ledge(const TileCell& cell) {
    spawn_first_success(cell.game, cell.x, cell.y, {{oSnake, 10}, {oBrick, 2}});
}

constexpr TileTable tile_table = add_shop_tiles({
    {'1', build_random_variant<oBrick, oBlock, 10>, TileRequirement::no_solid},
    {'2', build_random_variant<oBrick, oBlock, 10>, TileRequirement::no_solid, 2},
    {'L', build_object<oLadderOrange>},
    {'P', build_object<oLadderTop>},
    {'7', build_object<oSpikes>, {}, 3},
    {'4', build_object<oPushBlock>, {}, 4},
    {'9', build_door},
    {'A', build_idol_altar},
    {'I', build_idol<oGoldIdol>},
    {'B', build_tiki_head},
    {'x', build_kali_altar},
    {'a', build_object<oChest>},
    {'s', build_pit_ledge},
    {'S', build_object<oSnake>},
    {'T', build_object<oRubyBig, 8, 8>},
    {'M', build_buried_item<oBrick, oMattock>},
    {'.', build_mine_shop_wall, TileRequirement::no_solid},
    {'b', build_shop_block<oBrickSmooth, get_properties(oBrickSmooth).sprite>},
    {'l', build_shop_lamp},
    {'i', build_shop_item, TileRequirement::shop},
    {'d', build_object<oDice, 8, 8>},
    {'D', build_parlour_damsel},
});

// ---- Rooms

/// The first level has no altar, and the bottom row no idol.
Layout choose_side_room(RoomSelector& selector) {
    if (selector.roll_for_altar(16, selector.context.game.level.number > 1))
        return selector.get_layout(altar);
    return selector.pick_side_or_idol_layout(idol, selector.room.grid_position.row != RoomMap::row_count - 1);
}

Layout choose_room(RoomSelector& selector) {
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit())
        return selector.is_below_drop() ? selector.pick_in_range(exit, 0, 2)
                                        : selector.pick_in_range(exit, 1, 4);
    switch (selector.get_role()) {
        case RoomRole::side: return choose_side_room(selector);
        case RoomRole::corridor: return selector.pick_paired_layout(corridor, {7, 11});
        case RoomRole::landing: return selector.pick_paired_layout(landing, {7});
        default:
            return is_shop(selector.get_role()) ? selector.pick_shop_layout()
                                                : choose_mine_drop_layout(selector);
    }
}

// ---- Population

/// A level has at most one giant spider, which needs a ceiling two blocks wide.
void roll_ceiling_spawn(Game& game, const Instance& ceiling, bool& needs_giant_spider) {
    const NeighbourQuery neighbours{game, ceiling};
    if (neighbours.has_below(oEnemy)) return;
    const bool giant_fits =
        needs_giant_spider && !neighbours.has_at(oSolid, 1, 1) && !neighbours.has_at(oSolid, 1, 2);
    const Instance* spawned = roll_spawn_below(game, ceiling,
                                               {SpawnChance{oGiantSpiderHang, 40}.allow_if(giant_fits),
                                                SpawnChance{oLamp, 60}.allow_if(game.level.dark),
                                                make_scarab_chance(game),
                                                {oBat, 60},
                                                {oSpiderHang, 80}});
    if (spawned != nullptr && spawned->object == oGiantSpiderHang) needs_giant_spider = false;
}

/// Quirk: the chest is placed right of the exit if the exit's own cell is clear.
void place_locked_chest_near(Game& game, const Instance& exit_door) {
    const auto is_clear = [&](Real x) {
        return !game.has_solid_at(x, exit_door.y) && !game.has_instance_at(oTreasure, x, exit_door.y + 15) &&
               !game.has_instance_at(oChest, x, exit_door.y + 8) &&
               !game.has_instance_at(oSpikes, x, exit_door.y + 8);
    };
    const int column_offset = is_clear(exit_door.x - 8) ? -1 : static_cast<int>(is_clear(exit_door.x + 8));
    game.create_instance(oLockedChest, exit_door.x + column_offset * cell_size + 8, exit_door.y + 8);
}

/// Replaces an unburied treasure with the key. Returns false if there is no such treasure.
bool place_key(Game& game) {
    constexpr int random_pass_count = 7;
    Instance* chosen = nullptr;
    for (int pass = 0; pass <= random_pass_count && chosen == nullptr; ++pass) {
        game.for_each_in_creation_order(oTreasure, [&](Instance& treasure) {
            if (chosen != nullptr || (pass < random_pass_count && !game.random.roll_one_in(8))) return;
            if (!game.has_solid_at(treasure.x, treasure.y)) chosen = &treasure;
        });
    }
    if (chosen == nullptr) return false;
    game.create_instance(oKey, chosen->x, chosen->y + (chosen->object == oGoldBars ? 4 : 0));
    game.destroy_instance(*chosen);
    return true;
}

void place_udjat_chest_and_key(GenerationContext& context) {
    Game& game = context.game;
    if (!context.has_locked_chest) {
        const Instance* exit_door = game.find_first(oExit);
        if (exit_door == nullptr) return;
        place_locked_chest_near(game, *exit_door);
    }
    game.run.generator_state.made_udjat_eye = place_key(game);
}

void populate_theme(GenerationContext& context) {
    Game& game = context.game;
    bool needs_giant_spider = game.random.roll_one_in(6);
    for_each_block_outside_shops(game, std::nullopt, [&](const Solid& block) {
        if (block.y <= cell_size) return;
        roll_floor_treasure(context, block);
        if (is_entrance_room_floor(context, block)) return;
        if (is_high_ceiling(game, block)) roll_ceiling_spawn(game, block, needs_giant_spider);
        if (is_floor(game, block)) roll_spawn_above(game, block, {{oSnake, 60}, {oCaveman, 800}});
    });
    if (context.unique_features.udjat_eye) place_udjat_chest_and_key(context);
    game.for_each_in_creation_order(oBlock, [&](Instance& block) { roll_for_arrow_trap(context, block, 4); });
}

}  // namespace
}  // namespace mines_theme

/// The top of the snake pit is a drop layout with a central hole.
Layout choose_mine_drop_layout(RoomSelector& selector) {
    switch (selector.get_role()) {
        case RoomRole::pit_top: return selector.pick_in_range(LayoutSlot::drop, 3, 11);
        case RoomRole::pit_middle: return selector.pick_layout(LayoutSlot::pit_middle);
        case RoomRole::pit_bottom: return selector.pick_layout(LayoutSlot::pit_bottom);
        default: return selector.pick_reachable_layout(LayoutSlot::drop, 8);
    }
}

constinit const ThemeRules mines{"scrRoomGen", mines_theme::slots,       mines_theme::tile_table,
                                 oBrick,       mines_theme::choose_room, mines_theme::populate_theme};

}  // namespace plumbline::engine::themes
