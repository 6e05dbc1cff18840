// The Temple (`scrRoomGen4`), with its sacrificial pit, and the City of Gold, which adds some rooms to it.
#include "levels/generation/floor_treasure.hpp"
#include "levels/generation/population.hpp"
#include "levels/generation/room_tiles.hpp"
#include "levels/generation/traps.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline::engine::themes {
namespace temple_theme {
namespace {

using namespace tiles;
using enum LayoutSlot;

// clang-format off
constexpr SlotTable slots{
    {entrance, 1, 1},    {entrance_drop, 1, 2}, {exit, 1, 3},
    {side, 12, 4},       {idol, 1, 16},         {altar, 1, 20},
    {corridor, 10, 21},  {landing, 4, 33},      {drop, 8, 61},
    {shop_right, 1, 37}, {dice_right, 1, 44},   {parlour_right, 1, 46},
    {shop_left, 1, 47},  {dice_left, 1, 54},    {parlour_left, 1, 56},
    {pit_top, 1, 58},    {pit_middle, 1, 59},   {pit_bottom, 1, 60},
    {door, 1, 73},       {ground, 8, 77},       {air, 10, 102},         {ledge, 10, 133},
};
// clang-format on
constexpr SlotTable city_slots{{side, 3, 17}, {corridor, 2, 31}, {statue, 1, 57}};

// ---- Tiles

constexpr auto build_stone = build_random_variant<oTemple, oBlock, 10>;

void build_stone_or_lush(const TileCell& cell) {
    cell.game.random.roll_one_in(100) ? build_object<oLush>(cell) : build_stone(cell);
}

void build_optional_lush(const TileCell& cell) {
    spawn_first_success(cell.game, cell.x, cell.y, {{oLush, 2}});
}

void build_ruby_block(const TileCell& cell) {
    cell.create_instance<Solid>(oTemple).embedded_gem = EmbeddedGem::ruby;
}

void build_treasure(const TileCell& cell) {
    if (!spawn_first_success(cell.game, cell.x + 8, cell.y + 12,
                             {{oRubyBig, 120}, {oSapphireBig, 80}, {oEmeraldBig, 60}}))
        cell.create_instance(oGoldBars, 8, 8);
}

void build_damsel_and_idol(const TileCell& cell) {
    create_free_item(cell.game, oDamsel, cell.x + 8, cell.y + 8);
    cell.context.add_idol(oGoldIdol, cell.x + cell_size + 8, cell.y + 12);
}

void build_hidden_door(const TileCell& cell) {
    cell.create_instance(oDoor);
    cell.create_instance(oTempleFake);
    cell.create_instance(oTempleFake, 0, cell_size);
}

void build_xoc_statue(const TileCell& cell) {
    using enum EmbeddedGem;
    // clang-format off
    static constexpr std::array<std::array<EmbeddedGem, 5>, 6> jewels{{
        {none,    none,     none,    none,     none},
        {none,    none,     diamond, none,     none},
        {none,    sapphire, none,    sapphire, none},
        {emerald, none,     none,    none,     emerald},
        {none,    none,     ruby,    none,     none},
        {none,    none,     none,    none,     none},
    }};
    // clang-format on
    for (int row = 0; const auto& jewel_row : jewels) {
        for (int column = 0; const EmbeddedGem jewel : jewel_row) {
            const int x = column * cell_size, y = row * cell_size;
            cell.create_instance<Solid>(oXocBlock, x, y).embedded_gem = jewel;
            cell.add_scenery(TileImage{Background::bgLadyXoc}.select_cell(column++, row), statue_face_depth,
                             x, y);
        }
        ++row;
    }
}

constexpr TileTable tile_table = add_shop_tiles({
    {'1', build_stone_or_lush, TileRequirement::no_solid},
    {'2', build_stone, TileRequirement::no_solid, 2},
    {'3', build_random_variant<oTemple, oLava>, TileRequirement::no_solid},
    {'R', build_ruby_block, TileRequirement::no_solid},
    {'L', build_object<oLadderOrange>},
    {'P', build_object<oLadderTop>},
    {'7', build_object<oSpikes>, {}, 3},
    {'4', build_object<oPushBlock>, {}, 4},
    {'9', build_door},
    {'w', build_object<oLava>},
    {'d', build_object<oLush>},
    {'e', build_optional_lush},
    {'T', build_tree},
    {'a', build_object<oChest, 8, 8>},
    {'c', build_random_variant<oCrate, oChest, 2, 8>},
    {'t', build_treasure},
    {'x', build_kali_altar},
    {'X', build_xoc_statue},
    {'I', build_idol<oGoldIdol>},
    {';', build_damsel_and_idol},
    {'B', build_after_rng_call<build_object<oTrapBlock>>},
    {'C', build_object<oCeilingTrap>},
    {'D', build_hidden_door},
    {'?', build_object<oTombLord>},
    {'.', build_shop_wall, TileRequirement::no_solid},
    {'b', build_shop_wall},
    {'l', build_object<oLamp>},
    {'p', build_object<oLampRed>},
    {'i', build_shop_item, TileRequirement::shop},
    {'u', build_object<oDice, 8, 8>},
    {'A', build_parlour_damsel},
});

// ---- Rooms

constexpr int plain_side_room_count = 11, paired_side_room_index = 9, plain_corridor_count = 10;

bool is_city(const RoomSelector& selector) { return selector.context.game.run.generator_state.city_of_gold; }

Layout get_city_layout(const RoomSelector& selector, LayoutSlot slot, int index = 0) {
    return selector.context.layouts.at(Theme::city_of_gold, slot, index);
}

/// The City of Gold has vaults instead of altars and idols. The last vault takes the choice index of the idol
/// room.
Layout choose_city_side_room(RoomSelector& selector) {
    constexpr int vault_count = city_slots[side].layout_count;
    const int chosen = selector.random.next_int(0, plain_side_room_count + vault_count - 1);
    if (chosen < plain_side_room_count)
        return selector.resolve_paired_choice(side, chosen, {paired_side_room_index});
    return get_city_layout(selector, side, (chosen - plain_side_room_count + vault_count - 1) % vault_count);
}

Layout choose_side_room(RoomSelector& selector) {
    if (is_city(selector)) return choose_city_side_room(selector);
    if (selector.roll_for_altar(12)) return selector.get_layout(altar);
    const int chosen = selector.pick_side_room_index(plain_side_room_count);
    return chosen < plain_side_room_count
               ? selector.resolve_paired_choice(side, chosen, {paired_side_room_index})
               : selector.get_layout(idol);
}

Layout choose_corridor(RoomSelector& selector) {
    const int city_corridor_count = is_city(selector) ? city_slots[corridor].layout_count : 0;
    const int chosen = selector.random.next_int(0, plain_corridor_count + city_corridor_count - 1);
    return chosen < plain_corridor_count ? selector.get_layout(corridor, chosen)
                                         : get_city_layout(selector, corridor, chosen - plain_corridor_count);
}

Layout choose_room(RoomSelector& selector) {
    if (selector.is_entrance()) return selector.pick_entrance_layout();
    if (selector.is_exit()) return selector.pick_layout(exit);
    // Every room makes the RNG call that decides whether a side room uses a corridor layout.
    if (!selector.random.roll_one_in(4) && selector.get_role() == RoomRole::side)
        return choose_side_room(selector);
    switch (selector.get_role()) {
        case RoomRole::side:
        case RoomRole::corridor: return choose_corridor(selector);
        case RoomRole::landing: return selector.pick_layout(landing);
        case RoomRole::drop: return selector.pick_layout(drop);
        case RoomRole::monument: return get_city_layout(selector, statue);
        case RoomRole::pit_top: return selector.get_layout(pit_top);
        case RoomRole::pit_middle: return selector.get_layout(pit_middle);
        case RoomRole::pit_bottom: return selector.get_layout(pit_bottom);
        default: return selector.pick_shop_layout(!selector.context.has_damsel);
    }
}

// ---- Population

constexpr int tomb_lord_level = 13, gold_door_level = 14;

void roll_floor_spawn(GenerationContext& context, const Instance& block, bool& needs_tomb_lord) {
    Game& game = context.game;
    const NeighbourQuery neighbours{game, block};
    if (block.y <= cell_size || neighbours.has_above(oSolid) || is_entrance_room_floor(context, block))
        return;
    if (neighbours.has_above(oEnemy)) return;
    const Real top = block.y - 2 * cell_size;
    if (game.random.roll_one_in(40) && needs_tomb_lord &&
        !game.has_instance_in(oSolid, make_rectangle(block.x, top, block.x + 2 * cell_size, block.y - 1))) {
        game.create_instance(oTombLord, block.x, top);
        needs_tomb_lord = false;
        return;
    }
    roll_spawn_above(game, block,
                     {{oCaveman, 40}, {oHawkman, 40}, {game.level.dark ? oSmashTrapLit : oSmashTrap, 60}});
}

void populate_theme(GenerationContext& context) {
    Game& game = context.game;
    bool needs_tomb_lord = game.level.number == tomb_lord_level || game.random.roll_one_in(4);
    bool needs_gold_door = game.level.number == gold_door_level;
    int gold_door_odds = 160;
    const auto can_hold_door = [&](const Instance& block) {
        return needs_gold_door && is_deep_enough_for_door(block) && is_floor(game, block);
    };
    const auto place_door = [&](Solid& block) {
        game.create_instance(oGoldDoor, block.x, block.y - cell_size);
        block.unbreakable = true;
        needs_gold_door = false;
    };

    for_each_block_outside_shops(game, Background::bgStatues, [&](Solid& block) {
        if (can_hold_door(block)) {
            if (roll_with_rising_chance(game.random, gold_door_odds)) place_door(block);
        } else if (is_floor(game, block)) {
            roll_for_temple_trap(context, block);
        }
        if (is_high_ceiling(game, block)) roll_spawn_below(game, block, {make_scarab_chance(game)});
        roll_floor_spawn(context, block, needs_tomb_lord);
        roll_floor_treasure(context, block);
    });
    if (needs_gold_door) {
        game.for_each_in_creation_order(oSolid, [&](Instance& block) {
            if (can_hold_door(block)) place_door(instance_cast<Solid>(block));
        });
    }

    game.for_each_in_creation_order(oBlock, [&](Instance& block) {
        // Quirk: a block that does not become a trap also breaks without rubble later.
        instance_cast<Solid>(block).leaves_no_rubble = true;
        roll_for_arrow_trap(context, block, 3);
    });
}

}  // namespace
}  // namespace temple_theme

constinit const ThemeRules temple{"scrRoomGen4", temple_theme::slots,       temple_theme::tile_table,
                                  oTemple,       temple_theme::choose_room, temple_theme::populate_theme};

constinit const ThemeRules city_of_gold{
    "scrRoomGen4", temple_theme::city_slots,  temple_theme::tile_table,
    oTemple,       temple_theme::choose_room, temple_theme::populate_theme};

}  // namespace plumbline::engine::themes
