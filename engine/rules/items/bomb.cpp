#include "rules/items/bomb.hpp"

#include <utility>

#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {
namespace {

constexpr int slow_fuse_steps = 80, fast_fuse_steps = 40;

bool is_armed_in_shop(const Game& game, const Item& bomb) {
    return bomb.armed && game.level.is_in_shop(bomb.x, bomb.y);
}

void anger_nearby_shopkeepers(Game& game, const Item& bomb) {
    if (is_armed_in_shop(game, bomb) && is_any_within_distance(game, oShopkeeper, bomb, 96))
        anger_all_shopkeepers(game, Offence::bombing);
}

/// The bomb that a fire frog creates on death.
struct FireFrogBomb : Item {
    bool swimming = false;

    void on_create(Game& game) {
        Item::on_create(game);
        game.set_alarm(*this, ExplosionAlarm{}, slow_fuse_steps + fast_fuse_steps);
    }

    void on_step(Game& game) {
        Item::on_step(game);
        anger_nearby_shopkeepers(game, *this);
        update_swimming_flag(game, swimming, game.has_instance_at(oWaterSwim, x, y), x, y);
    }

    using Item::on_alarm;
    void on_alarm(Game& game, ExplosionAlarm) {
        game.create_instance(oExplosion, x, y);
        spawn_detritus(game, oBlood, x, y, 3);
        create_explosion_flames(game, x, y);
        destroy_after_explosion(game);
    }

    void write_trace_fields(FieldWriter field) const {
        Item::write_trace_fields(field);
        field(Field::swimming, swimming);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Item>(this), swimming); }
};

}  // namespace

void Bomb::light_fuse(Game& game) {
    switch_sprite(sBombArmed);
    armed = true;
    frame_speed = 0.2_gm;
    game.set_alarm(*this, FastFuseAlarm{}, slow_fuse_steps);
}

void Bomb::start_fast_fuse(Game& game, int fuse_steps) {
    switch_sprite(sBombArmed);
    frame_speed = 1;
    game.set_alarm(*this, ExplosionAlarm{}, fuse_steps);
}

int Bomb::get_fuse_steps() const {
    const int slow_steps = alarms[FastFuseAlarm::index], fast_steps = alarms[ExplosionAlarm::index];
    // The end of the slow phase restarts the fast phase, whose alarm also ticks in that step.
    const bool is_restarted = slow_steps > 0 && (fast_steps == 0 || slow_steps <= fast_steps);
    return is_restarted ? slow_steps + fast_fuse_steps - 1 : fast_steps;
}

void Bomb::trigger_by_explosion(Game& game, const Instance& explosion) {
    start_fast_fuse(game, game.random.next_int(4, 8));
    attached_to = {};
    if (y < explosion.y) y_vel = -game.random.next_int(2, 4);
    x_vel = (x < explosion.x ? -1 : 1) * game.random.next_int(2, 4);
}

Sleep Bomb::on_step(Game& game) {
    const bool was_in_view = is_in_view(game);
    const Sleep sleep = Item::on_step(game);
    if (was_in_view && sticky && has_damaging_speed() && !attached_to) attach_to_creature(game);
    if (sticky || sprite == sBombArmed) game.set_depth(*this, sticky ? 1 : 49);
    anger_nearby_shopkeepers(game, *this);
    return sleep_if(!attached_to && !is_armed_in_shop(game, *this), sleep);
}

void Bomb::attach_to_creature(const Game& game) {
    const Box hitbox = make_square(x, y, 2);
    const Instance* target = game.has_instance_in(oEnemy, hitbox) ? game.find_nearest(oEnemy, x, y)
                                                                  : game.find_first_in(oDamsel, hitbox);
    if (target == nullptr) return;
    attached_to = target->get_handle();
    attachment_offset_x = target->x - x;
    attachment_offset_y = target->y - y;
}

void Bomb::on_end_step(Game& game) {
    if (const Instance* target = std::as_const(game).find_instance(attached_to)) {
        x = target->x - attachment_offset_x;
        y = target->y - attachment_offset_y;
    } else {
        attached_to = {};
    }
}

void Bomb::on_alarm(Game& game, FastFuseAlarm) { start_fast_fuse(game, fast_fuse_steps); }

void Bomb::on_alarm(Game& game, ExplosionAlarm) {
    create_explosion(game, x, y);
    destroy_after_explosion(game);
}

const EventTable event_tables::bomb = make_event_table<Bomb>();
const EventTable event_tables::fire_frog_bomb = make_event_table<FireFrogBomb>();

}  // namespace plumbline::engine
