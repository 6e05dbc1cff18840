#include "core/level_summary.hpp"

#include <algorithm>
#include <span>

#include "core/game.hpp"

namespace plumbline::engine {
namespace {

struct IconType {
    Object object;
    Sprite sprite;
};

// Both tables are in display order.
constexpr auto loot_icon_types = std::to_array<IconType>({
    {oGoldChunk, sGoldChunk},
    {oEmerald, sEmerald},
    {oSapphire, sSapphire},
    {oRuby, sRuby},
    {oGoldNugget, sGoldNugget},
    {oGoldBar, sGoldBarDraw},
    {oGoldBars, sGoldBarsDraw},
    {oEmeraldBig, sEmeraldBig},
    {oSapphireBig, sSapphireBig},
    {oRubyBig, sRubyBig},
    {oDiamond, sDiamond},
    {oDamsel, sDamselLeft},
    {oScarab, sScarabDisp},
    {oGoldIdol, sGoldIdolIco},
    {oCrystalSkull, sCrystalSkullIco},
});
constexpr auto kill_icon_types = std::to_array<IconType>({
    {oBat, sBatLeft},
    {oSnake, sSnakeLeft},
    {oSpider, sSpider},
    {oDeadFish, sDeadFishLeftIco},
    {oPiranha, sPiranhaLeftIco},
    {oSkeleton, sSkeletonLeft},
    {oZombie, sZombieLeft},
    {oVampire, sVampireLeft},
    {oFrog, sFrogLeft},
    {oFireFrog, sFireFrogLeft},
    {oMonkey, sMonkeyLeft},
    {oManTrap, sManTrapLeft},
    {oYeti, sYetiLeft},
    {oUFO, sUFO},
    {oAlien, sAlien},
    {oAlienBoss, sAlienBossDisp},
    {oCaveman, sCavemanLeft},
    {oHawkman, sHawkLeft},
    {oGiantSpider, sGiantSpiderDisp},
    {oJaws, sMegaMouth},
    {oYetiKing, sYetiKingDisp},
    {oTombLord, sTombLordDisp},
    {oDamsel, sDamselLeftIco},
    {oShopkeeper, sShopLeftIco},
});

std::size_t find_icon_index(std::span<const IconType> types, Object object) {
    const auto type = std::ranges::find(types, object, &IconType::object);
    if (type == types.end()) throw_unmodelled(object, "have an icon on the transition screen");
    return static_cast<std::size_t>(type - types.begin());
}

}  // namespace

void LevelSummary::add_loot(Object object) { ++icon_counts_[find_icon_index(loot_icon_types, object)]; }

void LevelSummary::add_kill(Object object) {
    if (object == oSpiderHang) object = oSpider;
    if (object == oGiantSpiderHang) object = oGiantSpider;
    ++icon_counts_[loot_icon_types.size() + find_icon_index(kill_icon_types, object)];
}

bool LevelSummary::has_loot(Object object) const {
    return icon_counts_[find_icon_index(loot_icon_types, object)] > 0;
}

std::optional<SummaryIcon> LevelSummary::pop_icon() {
    static_assert(loot_icon_types.size() + kill_icon_types.size() == icon_type_count);
    for (std::size_t index = 0; index < icon_type_count; ++index) {
        if (icon_counts_[index] == 0) continue;
        --icon_counts_[index];
        if (index < loot_icon_types.size()) return SummaryIcon{loot_icon_types[index].sprite, false};
        return SummaryIcon{kill_icon_types[index - loot_icon_types.size()].sprite, true};
    }
    return std::nullopt;
}

}  // namespace plumbline::engine
