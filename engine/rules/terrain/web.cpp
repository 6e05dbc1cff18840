#include "rules/terrain/web.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

/// Fired by a giant spider or the web cannon. Expands into a web on collision, or after 20 to 100 steps.
struct WebBall : MovingInstance {
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oItem, oSolid, oWater, oWeb});

    int expansion_timer = 0;

    void on_create(Game& game) {
        y_vel = -(game.random.next_real(3) + 1);
        x_vel = game.random.next_int(1, 3);
        if (game.random.roll_one_in(2)) x_vel = -x_vel;
        expansion_timer = game.random.next_int(20, 100);
    }

    void on_step(Game& /*game*/) {
        apply_ballistic_motion(0.2_gm);
        if (expansion_timer-- <= 0) switch_sprite(sWebCreate);
    }

    void on_collision(Game& /*game*/, const Instance& other) {
        if (other.object == oGiantSpider) return;
        switch_sprite(sWebCreate);
        clear_velocity();
    }

    void on_animation_end(Game& game) {
        if (sprite != sWebCreate) return;
        game.create_instance<Web>(oWeb, x - 8, y - 8).fading = true;
        game.destroy_instance(*this);
    }

    void on_outside_room(Game& game) { game.destroy_instance(*this); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<MovingInstance>(this), expansion_timer);
    }
};

}  // namespace

Sleep Web::on_step(Game& game) {
    opacity = durability / full_durability;
    if (fading) durability -= 0.02_gm;
    if (durability <= 1) game.destroy_instance(*this);
    return sleep_if(!fading, Sleep::until_accessed);
}

void Web::on_collision(Game& game, Instance& other) {
    constexpr ObjectSet destroying_objects = get_families({oWater, oLaser, oSlash});
    constexpr ObjectSet immune_objects = get_families({oSpider, oGiantSpider, oRopeThrow});
    if (destroying_objects.contains(other.object)) return game.destroy_instance(*this);
    if (immune_objects.contains(other.object) ||
        (other.is_a(oItem) && instance_cast<CarriableBody>(other).held))
        return;
    instance_cast<MovingInstance>(other).clear_velocity();
    if (other.is_a(oRubblePiece)) other.frame_speed = 0;
    if (other.object == oMagmaMan) game.destroy_instance(*this);
    if (other.object == oShopkeeper && instance_cast<Enemy>(other).hp > 0)
        instance_cast<Enemy>(other).status = Status::attacking;
}

const EventTable event_tables::web = make_event_table<Web>();
const EventTable event_tables::web_ball = make_event_table<WebBall>();

}  // namespace plumbline::engine
