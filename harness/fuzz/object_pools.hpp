#pragma once

#include <array>
#include <string_view>

/// The editor tiles and object names that random levels are populated from.
namespace plumbline::fuzz::cast {

struct TileSet {
    std::string_view fixtures, creatures, items;
};
inline constexpr TileSet jungle_tiles{"IB&^][", "bnsKhfFzApp{Mmm", R"(rrjjkk$*5678ccCC.:RG\)"};
inline constexpr TileSet all_tiles{"IBB&^][<<>>__++ddii", "bnsKhfFzAp{MmSS!!yyYYaaUUEEHHTT",
                                   R"(rjk$*5678cC.:RG\#ODDDu`o/~V}-=W%g?(J)"};

template <typename... Names>
consteval auto make_name_array(Names... names) {
    return std::array{std::string_view(names)...};
}

// These objects are positioned by the top left corner of their tile.
inline constexpr auto jungle_tile_aligned =
    make_name_array("oFakeBones", "oGrave", "oTikiTorch", "oDeadFish", "oMagmaMan");
inline constexpr auto tile_aligned = make_name_array(
    "oGhost", "oScarab", "oSpider", "oGiantSpider", "oFrozenCaveman", "oMagmaMan", "oDeadFish", "oFakeBones",
    "oBoulder", "oAlienEject", "oLamp", "oLampRed", "oBarrierEmitter", "oTikiTorch");
inline constexpr auto structures = make_name_array(
    "oThinIce", "oIceBlock", "oBlock", "oXocBlock", "oTrapBlock", "oBrickSmooth", "oAlienShip", "oGrave",
    "oSmashTrapLit", "oSpearTrapLit", "oArrowTrapLeftLit", "oArrowTrapRightLit", "oCeilingTrap", "oDoor",
    "oTempleFake", "oSign", "oAltarLeft", "oMoai", "oGoldDoor", "oXMarket");
inline constexpr auto enemies =
    make_name_array("oCaveman", "oHawkman", "oYeti", "oManTrap", "oShopkeeper", "oVampire", "oSnake", "oFrog",
                    "oZombie", "oSkeleton", "oAlien", "oUFO", "oBat", "oFireFrog", "oMonkey", "oSpider");

// These objects are positioned by their center.
/// The objects that rock, a chest, a crate or a dead fish can drop.
inline constexpr auto jungle_loot = make_name_array(
    "oFishBone", "oGoldChunk", "oGoldNugget", "oEmerald", "oSapphire", "oRuby", "oBomb", "oJetpack",
    "oShotgun", "oMattock", "oTeleporter", "oSpectacles", "oWebCannon", "oPistol", "oMitt", "oPaste",
    "oSpringShoes", "oSpikeShoes", "oMachete", "oBow", "oCompass", "oParaPickup", "oCapePickup", "oGloves");
inline constexpr auto rare_items =
    make_name_array("oKey", "oLockedChest", "oUdjatEye", "oAnkh", "oCrown", "oKapala", "oSceptre", "oJordans",
                    "oFlare", "oFlareCrate", "oLampItem", "oLampRedItem", "oDice", "oArrow", "oMattockHead",
                    "oBall", "oFireFrogBomb", "oCrystalSkull", "oGoldIdol", "oDamsel");
inline constexpr auto weapons = make_name_array("oShotgun", "oPistol", "oBow", "oBow", "oMachete", "oMattock",
                                                "oWebCannon", "oTeleporter", "oSceptre", "oArrow");
inline constexpr auto throwable_items = make_name_array("oRock", "oJar", "oSkull", "oChest", "oCrate");

}  // namespace plumbline::fuzz::cast
