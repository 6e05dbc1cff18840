#include "levels/editor_tiles.hpp"

#include <array>

#include "rules/items/item.hpp"
#include "rules/shops/shopkeeper.hpp"

namespace plumbline {
namespace engine {
namespace {

struct EditorTile {
    char symbol;
    Object object;
    int x = 0, y = 0;  ///< Offset from the top left corner of the cell.
};

// clang-format off
constexpr auto editor_tile_table = std::to_array<EditorTile>({
    {'@', oEntrance}, {'X', oExit}, {'I', oMsgSign},
    {'1', oBrick}, {'2', oLush}, {'3', oDark}, {'4', oTemple}, {'i', oIce}, {'d', oDarkFall}, {'B', oPushBlock},
    {'w', oWaterSwim}, {'l', oLava}, {'&', oWeb},
    {'L', oLadderOrange}, {'P', oLadderTop}, {'v', oVine}, {'t', oVineTop},
    {'|', oTree}, {'x', oTree}, {')', oLeaves}, {'q', oTreeBranch},

    {'^', oSpikes}, {'<', oArrowTrapLeft}, {'>', oArrowTrapRight}, {']', oSpearTrapTop}, {'[', oSpearTrapBottom},
    {'_', oSpringTrap}, {'+', oSmashTrap},

    {'b', oBat}, {'n', oSnake}, {'s', oSpiderHang}, {'S', oGiantSpiderHang}, {'K', oSkeleton}, {'h', oCaveman},
    {'!', oShopkeeper}, {'f', oFrog}, {'F', oFireFrog}, {'z', oZombie}, {'A', oVampire}, {'p', oPiranha, 4, 4},
    {'{', oJaws}, {'M', oManTrap}, {'m', oMonkey}, {'y', oYeti}, {'Y', oYetiKing}, {'a', oAlien}, {'U', oUFO},
    {'E', oAlienBoss}, {'H', oHawkman}, {'T', oTombLord}, {'D', oDamsel, 8, 8},

    {'$', oGoldBar, 8, 12}, {'*', oGoldBars, 8, 8}, {'#', oGoldIdol, 8, 12}, {'O', oCrystalSkull, 8, 12},
    {'5', oEmeraldBig, 8, 12}, {'6', oSapphireBig, 8, 12}, {'7', oRubyBig, 8, 12}, {'8', oDiamond, 8, 12},

    {'r', oRock, 8, 12}, {'j', oJar, 8, 10}, {'k', oSkull, 12, 12}, {'c', oChest, 8, 8}, {'C', oCrate, 8, 8},
    {'.', oBombBag, 8, 10}, {':', oBombBox, 8, 8}, {'R', oRopePile, 8, 11}, {'u', oPaste, 8, 10},
    {'`', oParaPickup, 8, 10}, {'o', oCompass, 8, 10}, {'~', oSpringShoes, 8, 10}, {'V', oSpikeShoes, 8, 10},
    {'%', oSpectacles, 8, 10}, {'G', oGloves, 8, 8}, {'g', oMitt, 8, 8}, {'\\', oCapePickup, 8, 10},
    {'J', oJetpack, 8, 8}, {'/', oMachete, 8, 12}, {'}', oBow, 8, 12}, {'-', oPistol, 8, 12},
    {'=', oShotgun, 8, 12}, {'W', oWebCannon, 8, 12}, {'?', oTeleporter, 8, 12}, {'(', oMattock, 8, 10},
});
// clang-format on

constexpr auto tiles_by_symbol = [] {
    std::array<EditorTile, 256> table{};
    table.fill({'0', oNone});
    for (const EditorTile& tile : editor_tile_table) table[static_cast<unsigned char>(tile.symbol)] = tile;
    return table;
}();

void fill_with_water(Game& game, int x, int y, int columns, int rows) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            game.create_instance(oWaterSwim, x + column * cell_size, y + row * cell_size);
        }
    }
}

}  // namespace

bool is_editor_tile(char symbol) {
    return tiles_by_symbol[static_cast<unsigned char>(symbol)].symbol == symbol;
}

void build_editor_tile(Game& game, char symbol, int x, int y) {
    const EditorTile& tile = tiles_by_symbol[static_cast<unsigned char>(symbol)];
    switch (tile.object) {
        case oNone: return;
        case oPiranha: fill_with_water(game, x, y, 1, 1); break;
        case oJaws: fill_with_water(game, x, y, 4, 2); break;
        case oSkull: game.create_instance(oBones, x, y); break;
        default: break;
    }
    Instance& instance = game.create_instance(tile.object, x + tile.x, y + tile.y);
    // The loader resets the sprite of a block, so the block neither shows nor drops its random gold.
    if (instance.is_a(oSolid))
        game.set_sprite(instance, symbol == 'x' ? sTreeTop : get_properties(instance.object).sprite);
    // Quirk: ice may create a frozen caveman. The loader destroys that instance, which releases the caveman.
    if (Instance* frozen_caveman = instance.object == oIce ? game.find_first(oFrozenCaveman) : nullptr)
        game.destroy_instance(*frozen_caveman);
    if (instance.object == oShopkeeper) instance_cast<Shopkeeper>(instance).status = Status::patrolling;
    if (instance.is_a(oItem) && instance.object != oDamsel) instance_cast<Item>(instance).clear_price();
}

}  // namespace engine

std::span<const TileInfo> editor_tiles() {
    static constexpr auto tiles = [] {
        std::array<TileInfo, engine::editor_tile_table.size()> table{};
        std::ranges::transform(engine::editor_tile_table, table.begin(), [](const engine::EditorTile& tile) {
            return TileInfo{tile.symbol, tile.object};
        });
        return table;
    }();
    return tiles;
}

}  // namespace plumbline
