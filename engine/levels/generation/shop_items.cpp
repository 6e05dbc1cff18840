// Shop inventory (`scrShopItemsGen`, `scrGenerateItem`).
#include "levels/generation/shop_items.hpp"

#include <utility>

#include "core/spawn_chance.hpp"

namespace plumbline::engine {
namespace {

struct ShopItem {
    Object item;
    int y_offset = 10;  ///< From the top of the cell.
};

constexpr int shop_item_attempts = 20;  ///< Attempts before a shop falls back to supplies.

constexpr auto general_shop_items = std::to_array<ShopItem>({{oBombBag}, {oRopePile, 11}, {oParaPickup}});
constexpr auto weapon_shop_items =
    std::to_array<ShopItem>({{oPistol, 12}, {oMachete, 12}, {oBombBag}, {oBow, 12}});
constexpr auto clothing_shop_items = std::to_array<ShopItem>(
    {{oSpringShoes}, {oSpectacles}, {oGloves, 8}, {oMitt, 8}, {oCapePickup}, {oSpikeShoes}});
// clang-format off
constexpr auto rare_shop_items = std::to_array<ShopItem>({
    {oSpringShoes}, {oCompass}, {oMattock}, {oSpectacles}, {oJetpack, 8}, {oGloves, 8}, {oMitt, 8},
    {oWebCannon, 12}, {oCapePickup}, {oTeleporter, 12}, {oSpikeShoes}});
// clang-format on

ShopItem roll_rare_item(Random& random, ShopItem default_item,
                        std::initializer_list<SpawnChance> rare_chances) {
    const SpawnChance* rare_chance = roll_first_success(random, rare_chances);
    return rare_chance != nullptr ? ShopItem{rare_chance->object, rare_chance->y} : default_item;
}

ShopItem pick_shop_item(Random& random, ShopType shop_type, int remaining_attempts) {
    switch (shop_type) {
        case ShopType::bombs:
            return roll_rare_item(random, {oBombBag}, {{oPaste, 5, 0, 10}, {oBombBox, 4, 0, 8}});
        case ShopType::weapons: {
            const ShopItem default_item = random.pick_element(weapon_shop_items);
            if (remaining_attempts <= 0) return {oBombBag};
            return roll_rare_item(random, default_item,
                                  {{oWebCannon, 12, 0, 12}, {oShotgun, 10, 0, 12}, {oBombBox, 6, 0, 10}});
        }
        case ShopType::clothing:
            return roll_rare_item(random, random.pick_element(clothing_shop_items),
                                  {{oRopePile, remaining_attempts, 0, 11}});
        case ShopType::rare:
            return roll_rare_item(random, random.pick_element(rare_shop_items),
                                  {{oBombBox, remaining_attempts, 0, 8}});
        default:
            return roll_rare_item(random, random.pick_element(general_shop_items),
                                  {{oMattock, 20, 0, 10}, {oGloves, 10, 0, 8}, {oCompass, 10, 0, 10}});
    }
}

/// Supplies can always be stocked. Any other `item` is rejected if the level already has one, even buried.
bool can_stock_item(const Game& game, Object item) {
    constexpr ObjectSet supplies = get_families({oBombBag, oBombBox, oRopePile, oParaPickup});
    return supplies.contains(item) || !game.may_exist(item);
}

}  // namespace

ShopType pick_shop_type(Random& random, bool parlour_allowed) {
    return static_cast<ShopType>(
        random.next_int(0, static_cast<int>(parlour_allowed ? ShopType::kissing : ShopType::dice)));
}

Sprite get_sign_sprite(ShopType shop_type) {
    constexpr std::array signs{sSignGeneral,  sSignBomb,  sSignWeapon,  sSignRare,
                               sSignClothing, sSignCraps, sSignKissing, get_properties(oSign).sprite};
    return signs[static_cast<std::size_t>(shop_type)];
}

void create_shop_item(Game& game, ShopType shop_type, int x, int y) {
    int remaining_attempts = shop_item_attempts;
    ShopItem shop_item = pick_shop_item(game.random, shop_type, remaining_attempts);
    while (!can_stock_item(game, shop_item.item))
        shop_item = pick_shop_item(game.random, shop_type, --remaining_attempts);
    mark_for_sale(game, game.create_instance<Item>(shop_item.item, x + 8, y + shop_item.y_offset));
}

// Quirk: a type found only on the last attempt is marked as allocated, but the result is a general store.
ShopType MarketShopAllocator::allocate_shop_type(Random& random) {
    const int first = random.next_int(0, shop_type_count - 1);
    for (int attempt = 0; attempt < shop_type_count; ++attempt) {
        const int type_index = (first + attempt) % shop_type_count;
        const bool was_allocated = std::exchange(is_allocated_[static_cast<std::size_t>(type_index)], true);
        if (!was_allocated && attempt < shop_type_count - 1) return static_cast<ShopType>(type_index);
    }
    return ShopType::general;
}

}  // namespace plumbline::engine
