// The spring trap launches any player, enemy or item within 6 pixels of its centre.
#include "rules/creatures/enemy.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct SpringTrap : Instance {
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oItem});

    int reset_timer = 0;

    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, 16, 0)) return;
        if (reset_timer > 0) --reset_timer;
        if (!game.has_solid_at(x, y + cell_size)) game.destroy_instance(*this);
    }

    void on_animation_end(Game& /*game*/) { switch_sprite(sSpringTrap); }

    void on_player_collision(Game& /*game*/, Player& player) {
        if (can_launch_at(player.x) && player.is_on_ground() && !player.is_exiting_except_tunnel_man())
            launch_body(player, 16, 16);
    }

    void on_collision(Game& /*game*/, Instance& other) {
        other.is_a(oEnemy) ? on_enemy_collision(instance_cast<Enemy>(other))
                           : on_item_collision(instance_cast<Item>(other));
    }

    void write_trace_fields(FieldWriter field) const { field(Field::status, is_triggered()); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), reset_timer); }

private:
    bool is_triggered() const { return sprite == sSpringTrapSprung; }
    bool can_launch_at(Real centre_x) const {
        return !is_triggered() && reset_timer == 0 && abs(centre_x - (x + 8)) < 6;
    }

    void launch_body(MovingInstance& body, int offset_y, int speed) {
        switch_sprite(sSpringTrapSprung);
        reset_timer = 10;
        body.y -= offset_y;
        body.y_vel = -speed;
    }

    void on_enemy_collision(Enemy& enemy) {
        if (!can_launch_at(enemy.x + 8) || enemy.can_fly) return;
        launch_body(enemy, 16, 8);
        enemy.x_vel += sign(enemy.facing);
    }

    void on_item_collision(Item& item) {
        if (!can_launch_at(item.x) || item.held || !item.active) return;
        launch_body(item, 24, 8);
        if (item.object == oDamsel) item.x_vel += sign(instance_cast<Damsel>(item).facing);
    }
};

}  // namespace

const EventTable event_tables::spring_trap = make_event_table<SpringTrap>();

}  // namespace plumbline::engine
