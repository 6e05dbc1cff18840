#pragma once

#include "levels/generation/room_selector.hpp"
#include "levels/scenery.hpp"
#include "rules/items/loot.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {

/// Builds each tile of a room, row by row.
void build_room(GenerationContext& context, const SelectedRoom& room);

/// The cell that a tile is built in.
struct TileCell {
    GenerationContext& context;
    Game& game;
    const SelectedRoom& room;
    int x, y;

    template <class Type = Instance>
    Type& create_instance(Object object, int x_offset = 0, int y_offset = 0) const {
        return game.create_instance<Type>(object, x + x_offset, y + y_offset);
    }

    void add_scenery(TileImage image, std::int16_t depth, int x_offset = 0, int y_offset = 0) const {
        game.tiles.add_tile(image, x + x_offset, y + y_offset, depth);
    }
};

/// Tile builders that several themes share.
namespace tiles {

template <Object TileObject, int OffsetX = 0, int OffsetY = 0>
void build_object(const TileCell& cell) {
    cell.create_instance(TileObject, OffsetX, OffsetY);
}

/// Builds `Rare` with probability 1/`Odds`, and otherwise `Common`.
template <Object Common, Object Rare, int Odds = 2, int Inset = 0>
void build_random_variant(const TileCell& cell) {
    cell.create_instance(cell.game.random.roll_one_in(Odds) ? Rare : Common, Inset, Inset);
}

/// Builds `Block` with `Prize` inside.
template <Object Block, Object Prize>
void build_buried_item(const TileCell& cell) {
    cell.create_instance(Block);
    create_free_item(cell.game, Prize, cell.x + 8, cell.y + 8);
}

/// Makes one RNG call whose result the game ignores, and then calls `Build`.
template <void (*Build)(const TileCell&)>
void build_after_rng_call(const TileCell& cell) {
    cell.game.random.skip_calls(1);
    Build(cell);
}

/// Centers the idol on the boundary between this cell and the next.
template <Object Idol, int OffsetY = 12>
void build_idol(const TileCell& cell) {
    cell.context.add_idol(Idol, cell.x + cell_size, cell.y + OffsetY);
}

void build_door(const TileCell& cell);
void build_tree(const TileCell& cell);
void build_kali_altar(const TileCell& cell);
void build_idol_altar(const TileCell& cell);

// ---- Shops

template <Object Block, Sprite BlockSprite>
void build_shop_block(const TileCell& cell) {
    auto& block = cell.create_instance<Solid>(Block);
    cell.game.set_sprite(block, BlockSprite);
    block.is_shop_wall = true;
}

void build_shop_wall(const TileCell& cell);
void build_shop_sign(const TileCell& cell);
void build_dice_sign(const TileCell& cell);
void build_wanted_poster(const TileCell& cell);
void build_shop_lamp(const TileCell& cell);
void build_shopkeeper(const TileCell& cell);
void build_shop_item(const TileCell& cell);
void build_dice_prize(const TileCell& cell);
void build_parlour_damsel(const TileCell& cell);

/// Appends the shop tiles that have the same symbol in every theme.
constexpr TileTable add_shop_tiles(const TileTable& table) {
    return table.with_tiles({
        {'+', build_shop_block<oSolid, sIceBlock>},
        {'q', build_dice_prize},
        {'K', build_shopkeeper, TileRequirement::shop},
        {'k', build_shop_sign, TileRequirement::shop},
        {'Q', build_dice_sign, TileRequirement::shop},
        {'W', build_wanted_poster},
    });
}

}  // namespace tiles
}  // namespace plumbline::engine
