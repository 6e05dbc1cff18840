#include "levels/generation/traps.hpp"

#include "levels/neighbour_query.hpp"

namespace plumbline::engine {
namespace {

constexpr int spear_trap_odds = 12;
constexpr int min_spear_trap_distance = 64;  ///< Pixels from the entrance.

/// Requires a solid below `block`, an open side, and two free cells above. Excludes tree trunks and altars.
bool can_hold_spear_trap(const Game& game, const Instance& block) {
    const NeighbourQuery neighbours{game, block};
    if (neighbours.has_at(oSolid, 0, -2) || !neighbours.has_below(oSolid)) return false;
    if (neighbours.has_at(oSolid, -1, 0) && neighbours.has_at(oSolid, 1, 0)) return false;
    return block.object != oTree && !block.is_a(oSacAltarLeft) && !neighbours.is_on_top_row() &&
           !game.has_instance_in(
               oEnemy, make_rectangle(block.x, block.y - cell_size, block.x + cell_size - 1, block.y - 1));
}

void build_spear_trap(GenerationContext& context, Solid& block) {
    context.game.create_instance(oSpearTrapBottom, block.x, block.y);
    context.game.create_instance(context.game.level.dark ? oSpearTrapLit : oSpearTrapTop, block.x,
                                 block.y - cell_size);
    block.leaves_no_rubble = block.object != oGrave;  // Quirk: a grave always leaves rubble.
    context.game.destroy_instance(block);
}

bool would_shoot_at_entrance(const GenerationContext& context, const Instance& block) {
    const Real distance = context.get_distance_to_entrance(block);
    return distance <= 48 || (block.y == context.entrance->y && distance < 144);
}

}  // namespace

bool is_between_rooms(const Instance& block) {
    const int x = floor(block.x);
    return x >= room_width && x < RoomMap::column_count * room_width && x % room_width <= cell_size;
}

void roll_for_jungle_trap(GenerationContext& context, Solid& block) {
    Game& game = context.game;
    if (!can_hold_spear_trap(game, block) || game.has_instance_at(oXMarket, block.x, block.y)) return;
    if (context.get_distance_to_entrance(block) <= min_spear_trap_distance) return;
    const Real torch_y = block.y - 2 * cell_size;
    if (game.random.roll_one_in(20) && context.game.level.dark &&
        !game.has_instance_at(oWater, block.x, torch_y)) {
        game.create_instance(oTikiTorch, block.x, torch_y);
    } else if (game.random.roll_one_in(spear_trap_odds) && !is_between_rooms(block)) {
        build_spear_trap(context, block);
    }
}

void roll_for_temple_trap(GenerationContext& context, Solid& block) {
    const NeighbourQuery neighbours{context.game, block};
    if (!can_hold_spear_trap(context.game, block) || neighbours.has_above(oLava) || is_between_rooms(block))
        return;
    if (!context.game.random.roll_one_in(spear_trap_odds)) return;
    const bool blocks_shaft = neighbours.has_at(oSolid, -1, -2) && neighbours.has_at(oSolid, 1, -2);
    if (context.get_distance_to_entrance(block) > min_spear_trap_distance && !blocks_shaft)
        build_spear_trap(context, block);
}

void roll_for_arrow_trap(GenerationContext& context, Instance& block, int odds) {
    Game& game = context.game;
    if (game.level.is_in_shop(block.x, block.y)) return;
    if (!game.random.roll_one_in(odds) || would_shoot_at_entrance(context, block)) return;
    const NeighbourQuery neighbours{game, block};
    const auto is_clear = [&](int left_offset, int right_offset) {
        return !game.has_instance_in(oSolid, make_rectangle(block.x + left_offset, block.y,
                                                            block.x + right_offset, block.y + cell_size - 1));
    };
    const bool dark = context.game.level.dark;
    if (neighbours.has_at(oSolid, 1, 0) && is_clear(-32, -1)) {
        game.create_instance(dark ? oArrowTrapLeftLit : oArrowTrapLeft, block.x, block.y);
    } else if (neighbours.has_at(oSolid, -1, 0) && is_clear(16, 48)) {
        game.create_instance(dark ? oArrowTrapRightLit : oArrowTrapRight, block.x, block.y);
    } else {
        return;
    }
    game.destroy_instance(block);
}

}  // namespace plumbline::engine
