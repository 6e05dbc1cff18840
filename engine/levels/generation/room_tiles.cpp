#include "levels/generation/room_tiles.hpp"

#include "levels/generation/trees.hpp"
#include "rules/items/damsel.hpp"
#include "rules/shops/dice.hpp"
#include "rules/shops/shopkeeper.hpp"

namespace plumbline::engine {

void build_room(GenerationContext& context, const SelectedRoom& room) {
    Game& game = context.game;
    const char* symbol = room.tiles.data();
    for (int y = room.origin.y; y < room.origin.y + room_height; y += cell_size) {
        for (int x = room.origin.x; x < room.origin.x + room_width; x += cell_size) {
            context.rules.tile_table.try_tiles(*symbol++, game.random, [&](const TileRule& tile) {
                if (tile.requirement == TileRequirement::no_solid && game.has_solid_at(x, y)) return false;
                tile.build({context, game, room, x, y});
                return true;
            });
        }
    }
}

namespace tiles {

void build_door(const TileCell& cell) {
    const bool is_entrance = cell.room.grid_position == cell.context.plan.entrance;
    cell.create_instance<Solid>(cell.context.rules.terrain_object, 0, cell_size).unbreakable = !is_entrance;
    cell.context.add_door(is_entrance ? oEntrance : oExit, cell.x, cell.y);
    if (!is_entrance) cell.game.run.exit_position = {cell.x, cell.y};
}

void build_tree(const TileCell& cell) { generate_tree(cell.game, cell.x, cell.y); }

void build_kali_altar(const TileCell& cell) {
    cell.create_instance(oSacAltarLeft);
    cell.create_instance(oSacAltarRight, cell_size);
    cell.add_scenery({Background::bgKaliBody, 64, 64}, shrine_depth, -cell_size, -3 * cell_size);
    cell.create_instance(oKaliHead, cell_size, -4 * cell_size);
}

void build_idol_altar(const TileCell& cell) {
    cell.create_instance(oAltarLeft);
    cell.create_instance(oAltarRight, cell_size);
}

void build_shop_wall(const TileCell& cell) {
    cell.create_instance<Solid>(cell.context.rules.terrain_object).is_shop_wall = true;
}

void build_shop_sign(const TileCell& cell) {
    cell.game.set_sprite(cell.create_instance(oSign), get_sign_sprite(cell.room.shop_type));
}

void build_dice_sign(const TileCell& cell) {
    if (cell.room.shop_type == ShopType::dice)
        cell.add_scenery({Background::bgDiceSign, 48, 32}, shop_sign_depth);
}

void build_wanted_poster(const TileCell& cell) {
    constexpr TileImage portraits{Background::bgWanted, 32, 32};
    if (is_player_wanted(cell.game))
        cell.add_scenery(portraits.select_cell(std::to_underlying(cell.game.program.character)),
                         shop_sign_depth);
}

/// Quirk: the lamp is red in every room that is built after a kissing parlour.
void build_shop_lamp(const TileCell& cell) {
    cell.create_instance(cell.context.has_damsel ? oLampRed : oLamp);
}

void build_shopkeeper(const TileCell& cell) {
    cell.create_instance<Shopkeeper>(oShopkeeper).shop_type = cell.room.shop_type;
}

void build_shop_item(const TileCell& cell) {
    create_shop_item(cell.game, cell.room.shop_type, cell.x, cell.y);
}

void build_dice_prize(const TileCell& cell) {
    cell.game.random.skip_calls(1);  // The game never reads the result.
    create_prize(cell.game, cell.x + 8, cell.y + 8);
}

void build_parlour_damsel(const TileCell& cell) {
    cell.create_instance<Damsel>(oDamsel, 8, 8).enter_kissing_shop();
}

}  // namespace tiles
}  // namespace plumbline::engine
