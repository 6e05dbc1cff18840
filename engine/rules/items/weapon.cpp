#include "rules/items/weapon.hpp"

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {

Sleep Weapon::on_step(Game& game) {
    const Sleep sleep = Item::on_step(game);
    if (!held) return sleep;
    switch_sprite(game.get_player().facing == Side::left ? get_item_traits(object).left_sprite
                                                         : get_properties(object).sprite);
    return Sleep::none;
}

void Bow::on_create(Game& game) {
    Item::on_create(game);
    frame_speed = 0;
}

Sleep Bow::on_step(Game& game) {
    const Sleep sleep = Weapon::on_step(game);
    const Real strength = held ? game.get_player().item_slot.bow.get_strength() : 0;
    frame = strength >= 10 ? 3 : strength > 6 ? 2 : strength > 2 ? 1 : 0;
    return sleep;
}

const EventTable event_tables::weapon = make_event_table<Weapon>();
const EventTable event_tables::bow = make_event_table<Bow>();

}  // namespace plumbline::engine
