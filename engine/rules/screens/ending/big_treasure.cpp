#include "rules/screens/ending/big_treasure.hpp"

#include "rules/object_types.hpp"

namespace plumbline::engine {

void create_landing_dust(Game& game, Real x, Real y) {
    game.create_instance<MovingInstance>(oPoof, x - 4, y).x_vel = -0.4_gm;
    game.create_instance<MovingInstance>(oPoof, x + 4, y).x_vel = 0.4_gm;
}

void BigTreasure::on_step(Game& game) {
    constexpr int min_dust_speed = 5;
    apply_ballistic_motion(gravity);
    if (y_vel < 0 && is_touching_ceiling(game)) rebound_from_ceiling();
    if (is_touching_either_wall(game)) rebound_from_wall();
    if (is_touching_floor(game)) {
        if (y_vel > min_dust_speed) create_landing_dust(game, x + 16, y + 30);
        rebound_from_floor();
        apply_floor_friction(0.3_gm);
    }
    if (abs(y_vel) < 1 && is_touching_floor(game, 0)) {
        y -= 1;
        y_vel = 0;
    }
}

const EventTable event_tables::big_treasure = make_event_table<BigTreasure>();

}  // namespace plumbline::engine
