#include "rules/items/arrow.hpp"

#include "gm/trigonometry.hpp"
#include "rules/items/bomb.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {

void Arrow::attach_bomb(Game& game, int fuse_steps) {
    switch_sprite(sBombArrowRight);
    game.set_alarm(*this, ExplosionAlarm{}, fuse_steps);
}

void Arrow::on_create(Game& game) {
    Item::on_create(game);
    gravity = 0.2_gm;
}

Sleep Arrow::on_step(Game& game) {
    const Sleep sleep = Item::on_step(game);
    if (x_vel != 0 && y_vel != 0) {
        // Quirk: an arrow with x_vel > 0 points upward even while falling.
        const Real slope_degrees = compute_arctan_degrees(abs(y_vel) / abs(x_vel));
        heading_degrees = x_vel > 0 ? slope_degrees : y_vel > 0 ? 180 + slope_degrees : 180 - slope_degrees;
    } else if (x_vel < 0) {
        heading_degrees = 180;
    } else if (!stuck) {
        heading_degrees = 0;
    }
    angle = heading_degrees;
    rotated = angle.to_double() != 0;
    return sleep;
}

void Arrow::on_alarm(Game& game, ExplosionAlarm) {
    create_explosion(game, x, y);
    destroy_after_explosion(game);
}

const EventTable event_tables::arrow = make_event_table<Arrow>();

}  // namespace plumbline::engine
