#include "rules/items/flare.hpp"

#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {

void Flare::on_create(Game& game) {
    Item::on_create(game);
    frame_speed = object == oFlare ? 0.3_gm : 0.2_gm;
    game.set_alarm(*this, SparkAlarm{}, 1);
}

void Flare::on_step(Game& game) {
    Item::on_step(game);
    if (game.has_player()) distance_to_player = compute_box_distance(*this, game.get_player());
    if (!game.has_instance_at(oWater, x, y)) return;
    game.create_instance(oSplash, x, y);
    if (held) game.get_player().item_slot.release_and_clear(*this);
    if (object == oFlareCrate) game.create_instance(oPoof, x, y);
    game.destroy_instance(*this);
}

void Flare::on_alarm(Game& game, SparkAlarm) {
    create_near_point(game, oFlareSpark, x, object == oFlare ? y : y - 4, 3);
    game.set_alarm(*this, SparkAlarm{}, 2);
}

const EventTable event_tables::flare = make_event_table<Flare>();

}  // namespace plumbline::engine
