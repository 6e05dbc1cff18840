#include "rules/items/idol.hpp"

#include "rules/items/treasure.hpp"
#include "rules/object_types.hpp"
#include "rules/shops/shop.hpp"
#include "rules/shops/shopkeeper.hpp"
#include "rules/terrain/idol_traps.hpp"

namespace plumbline::engine {

void Idol::on_pickup(Game& game) {
    if (triggers_trap && !game.level.custom && trigger_idol_trap(game)) triggers_trap = false;
}

int Idol::convert_to_money(Game& game, const Instance& effect_origin) {
    const int value = object == oCrystalSkull ? 15'000 : 5000;
    // Quirk: a crystal skull that is sold to a shop, and so is not held, has the icon of a gold idol.
    game.run.level_summary.add_loot(&effect_origin == this ? oGoldIdol : object);
    game.create_instance(oBigCollect, effect_origin.x, effect_origin.y - 8);
    game.destroy_instance(*this);
    return value * (static_cast<int>(game.level.get_area()) + 1);
}

Sleep Idol::on_step(Game& game) {
    const Sleep sleep = Item::on_step(game);
    if (!game.view.contains_instance(*this, 8, 8)) return sleep_if(sleep == Sleep::until_in_view, sleep);
    if (can_be_sold(game)) {
        add_pending_money(game, convert_to_money(game, *this));
        game.program.message = {{texts::idol_sold}, {}, 100};
    }
    if (!last_contacts.bottom) triggers_trap = false;
    return sleep_if(!is_on_shop_floor(game), sleep);
}

/// Whether the idol rests on a shop floor within 80 pixels in x of an idle shopkeeper.
bool Idol::can_be_sold(const Game& game) const {
    const Shopkeeper* shopkeeper = find_first_shopkeeper(game);
    return shopkeeper != nullptr && !held && !is_player_wanted(game) && shopkeeper->status == Status::idle &&
           abs(x - shopkeeper->x) < 80 && is_on_shop_floor(game);
}

const EventTable event_tables::idol = make_event_table<Idol>();

}  // namespace plumbline::engine
