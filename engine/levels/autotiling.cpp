#include "levels/autotiling.hpp"

#include <array>

#include "levels/neighbour_query.hpp"
#include "levels/scenery.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/water.hpp"

namespace plumbline::engine {
namespace {

/// The sprites of a block that is exposed above, below, or both.
struct EdgeSprites {
    Sprite top, bottom, top_and_bottom;
};

void set_edge_sprite(Game& game, Instance& block, bool open_above, bool open_below,
                     const EdgeSprites& faces) {
    if (open_above || open_below) {
        game.set_sprite(block, !open_below ? faces.top : !open_above ? faces.bottom : faces.top_and_bottom);
    }
}

void add_top_fringe(Game& game, const Instance& block, Object rock) {
    if (!game.program.settings.high_graphics) return;
    if (const std::optional<TileImage> image = roll_top_fringe(game.random, rock))
        game.tiles.add_tile(*image, block.x, block.y - cell_size, block_fringe_depth);
}

void add_bottom_fringe(Game& game, const Instance& block) {
    if (!game.program.settings.high_graphics) return;
    if (const std::optional<TileImage> image = roll_bottom_fringe(game.random))
        game.tiles.add_tile(*image, block.x, block.y + cell_size, block_fringe_depth);
}

/// `oBrick` connects to `oHardBlock`.
template <Object Rock>
void autotile_rock(Game& game, Instance& block, int floor_y) {
    const NeighbourQuery neighbours{game, block};
    const bool has_hard_blocks = game.may_exist(oHardBlock);
    const auto is_connected = [&](int rows) {
        return neighbours.has_at(Rock, 0, rows) ||
               (Rock == oBrick && has_hard_blocks && neighbours.has_at(oHardBlock, 0, rows));
    };
    const bool open_above = !neighbours.is_on_top_row() && !is_connected(-1);
    if (open_above) add_top_fringe(game, block, Rock);
    set_edge_sprite(game, block, open_above, block.y < floor_y && !is_connected(1),
                    Rock == oBrick ? EdgeSprites{sCaveUp, sBrickDown, sCaveUp2}
                                   : EdgeSprites{sDarkUp, sDarkDown, sDarkUp2});
}

void autotile_lush(Game& game, Instance& block, int floor_y) {
    const NeighbourQuery neighbours{game, block};
    const bool open_above = !neighbours.is_on_top_row() && !neighbours.has_above(oLush);
    const bool open_below = block.y < floor_y && !neighbours.has_below(oLush);
    if (open_above) add_top_fringe(game, block, oLush);
    if (open_below && !neighbours.has_below(oSolid)) add_bottom_fringe(game, block);
    set_edge_sprite(game, block, open_above, open_below, {sLushUp, sLushDown, sLushUp2});
}

/// Returns a sprite table index: bit 0 is set if the left side is open, and bit 1 if the right side is.
constexpr std::size_t get_open_side_mask(bool left, bool right) {
    return (left ? 1U : 0U) + (right ? 2U : 0U);
}

void autotile_ice(Game& game, Instance& block) {
    struct Edges {
        Sprite sides_only;
        EdgeSprites faces;
    };
    static constexpr std::array<Edges, 4> edges{{
        {get_properties(oIce).sprite, {sIceUp, sIceDown, sIceUp2}},
        {sIceLeft, {sIceUL, sIceDL, sIceUDL}},
        {sIceRight, {sIceUR, sIceDR, sIceUDR}},
        {sIceLR, {sIceULR, sIceDLR, sIceBlock}},
    }};
    const NeighbourQuery neighbours{game, block};
    const bool open_below = !neighbours.has_below(oIce);
    const Edges& edge_set =
        edges[get_open_side_mask(!neighbours.has_at(oIce, -1, 0), !neighbours.has_at(oIce, 1, 0))];
    game.set_sprite(block, edge_set.sides_only);
    set_edge_sprite(game, block, !neighbours.has_above(oIce), open_below, edge_set.faces);
    if (open_below && game.random.roll_one_in(20) && !neighbours.has_below(oSolid))
        game.create_instance(oIceBottom, block.x, block.y + cell_size);
}

void autotile_temple(Game& game, Instance& block, int floor_y) {
    static constexpr std::array<EdgeSprites, 4> stone_sprites{{{sTempleUp, sTempleDown, sTempleUp2},
                                                               {sTempleUp3, sTempleDown, sTempleUp7},
                                                               {sTempleUp4, sTempleDown, sTempleUp8},
                                                               {sTempleUp5, sTempleDown, sTempleUp6}}};
    static constexpr std::array<EdgeSprites, 4> gold_sprites{{{sGTempleUp, sGTempleDown, sGTempleUp2},
                                                              {sGTempleUp3, sGTempleDown, sGTempleUp7},
                                                              {sGTempleUp4, sGTempleDown, sGTempleUp8},
                                                              {sGTempleUp5, sGTempleDown, sGTempleUp6}}};
    const NeighbourQuery neighbours{game, block};
    const bool is_real = block.object == oTemple, is_gold = game.run.generator_state.city_of_gold;
    const bool may_have_fake = game.may_exist(oTempleFake);
    const auto has_fake_at = [&](int columns, int rows) {
        return may_have_fake && neighbours.has_at(oTempleFake, columns, rows);
    };
    const auto has_stone_at = [&](int columns, int rows) {
        return neighbours.has_at(oTemple, columns, rows) || has_fake_at(columns, rows);
    };
    // Quirk: the check of `oTemple` for an `oTempleFake` above it tests the cell below.
    const bool open_above =
        !neighbours.is_on_top_row() && !neighbours.has_above(oTemple) && !has_fake_at(0, is_real ? 1 : -1);
    const bool open_below = !(is_real && block.y >= floor_y) && !has_stone_at(0, 1);
    if (open_above && (is_real || is_gold)) add_top_fringe(game, block, oTemple);
    const std::size_t sides = open_above ? get_open_side_mask(!has_stone_at(-1, 0), !has_stone_at(1, 0)) : 0;
    set_edge_sprite(game, block, open_above, open_below, (is_gold ? gold_sprites : stone_sprites)[sides]);
}

void autotile_water(Game& game, Instance& water) {
    const NeighbourQuery neighbours{game, water};
    const bool under_water = neighbours.has_above(oWater);
    const bool covered = under_water || neighbours.has_above(oSolid);
    const bool is_on_bottom = neighbours.has_below(oSolid) && !neighbours.has_below(oWater);
    if (!covered) game.set_sprite(water, sWaterTop);
    if (game.random.roll_one_in(4) && is_on_bottom && under_water && neighbours.has_at(oWater, 0, -2)) {
        game.set_sprite(water, sWaterBottomTall2);
        if (Instance* upper = game.find_first_touching(oWater, water, water.x, water.y - cell_size)) {
            game.set_sprite(*upper, sWaterBottomTall1);
        }
    } else if (covered && is_on_bottom) {
        game.set_sprite(water, game.random.pick_element(
                                   std::array{sWaterBottom, sWaterBottom2, sWaterBottom3, sWaterBottom4}));
    }
}

void autotile_lava(Game& game, Instance& lava) {
    const NeighbourQuery neighbours{game, lava};
    if (neighbours.has_above(oWater) || neighbours.has_above(oSolid)) return;
    game.set_sprite(lava, sLavaTop);
    instance_cast<Lava>(lava).can_spurt = game.random.roll_one_in(4);
}

void autotile_vine(Game& game, Instance& vine) {
    if (!game.has_instance_at(oLadder, vine.x + 8, vine.y - 8)) {
        game.set_sprite(vine, sVineSource);
    } else if (!game.has_instance_at(oLadder, vine.x + 8, vine.y + 16)) {
        game.set_sprite(vine, sVineBottom);
    }
}

void roll_push_block(Game& game, Instance& block) {
    const NeighbourQuery neighbours{game, block};
    const bool on_rock =
        neighbours.has_below(oBrick) || neighbours.has_below(oTemple) || neighbours.has_below(oHardBlock);
    if (game.random.roll_one_in(4) && on_rock && !neighbours.has_at(oLava, -1, 0) &&
        !neighbours.has_at(oLava, 1, 0)) {
        game.create_instance(oPushBlock, block.x, block.y);
        game.destroy_instance(block);
    }
}

void autotile_trunk(Game& game, Instance& trunk) {
    if (NeighbourQuery{game, trunk}.has_above(oTree)) return;
    game.set_sprite(trunk, game.level.graveyard ? sTreeTopDead : sTreeTop);
    game.set_depth(trunk, 1);
}

void autotile_branch(Game& game, Instance& branch) {
    const NeighbourQuery neighbours{game, branch};
    if (neighbours.has_above(oLeaves)) {
        game.destroy_instance(branch);
    } else if (neighbours.has_at(oTree, 1, 0)) {
        game.set_sprite(branch, game.level.graveyard ? sTreeBranchDeadL : sTreeBranchLeft);
    }
}

/// Selects the sprites of a screen's walls.
struct WallBuilder : Instance {
    void on_create(Game& game) {
        constexpr int floor_y = 224;
        autotile_terrain(game, floor_y);
        game.destroy_instance(*this);
    }
};

}  // namespace

void autotile_terrain(Game& game, int floor_y) {
    const auto apply_rule = [&](Object family, auto rule, auto... arguments) {
        game.for_each_in_creation_order(family, [&](Instance& block) { rule(game, block, arguments...); });
    };
    apply_rule(oBrick, autotile_rock<oBrick>, floor_y);
    apply_rule(oLush, autotile_lush, floor_y);
    apply_rule(oDark, autotile_rock<oDark>, floor_y);
    apply_rule(oIce, autotile_ice);
    apply_rule(oTemple, autotile_temple, floor_y);
    apply_rule(oTempleFake, autotile_temple, floor_y);
    apply_rule(oWaterSwim, autotile_water);
    apply_rule(oLava, autotile_lava);
    apply_rule(oVine, autotile_vine);
    apply_rule(oBlock, roll_push_block);
    apply_rule(oTree, autotile_trunk);
    apply_rule(oTreeBranch, autotile_branch);
}

const EventTable event_tables::wall_builder = make_event_table<WallBuilder>();

}  // namespace plumbline::engine
