#pragma once

#include <array>

#include "rules/shops/shop.hpp"

namespace plumbline::engine {

ShopType pick_shop_type(Random& random, bool parlour_allowed);

Sprite get_sign_sprite(ShopType shop_type);

/// Creates a random item for `shop_type` in the cell at (x, y).
void create_shop_item(Game& game, ShopType shop_type, int x, int y);

/// Allocates the item shop types of the Black Market, avoiding duplicates.
class MarketShopAllocator {
public:
    ShopType allocate_shop_type(Random& random);

private:
    static constexpr int shop_type_count = static_cast<int>(ShopType::dice);

    std::array<bool, shop_type_count> is_allocated_{};
};

}  // namespace plumbline::engine
