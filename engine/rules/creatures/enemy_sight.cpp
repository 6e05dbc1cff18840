#include "rules/creatures/enemy_sight.hpp"

#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct EnemySight : Instance {
    static constexpr ObjectSet collision_targets = get_family(oSolid);

    int speed = 0;

    void apply_motion(Game& /*game*/) { x += speed; }

    void on_collision(Game& game, Instance& /*wall*/) { game.destroy_instance(*this); }

    /// Alerts every caveman and hawkman near the player, whichever enemy emitted this instance.
    void on_player_collision(Game& game, const Player& player) const {
        game.for_each_indexed(get_families({oCaveman, oHawkman}), [&](Instance& instance) {
            auto& enemy = instance_cast<Enemy>(instance);
            if (enemy.is_incapacitated() || compute_box_distance(enemy, player) >= 100) return;
            enemy.status = Status::attacking;
        });
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), speed); }
};

}  // namespace

void SightEmitter::update_sight(Game& game, const Enemy& enemy) {
    if (emit_timer_-- > 0) return;
    emit_timer_ = 5;
    game.create_instance<EnemySight>(oEnemySight, enemy.x, enemy.y).speed = 10 * sign(enemy.facing);
}

const EventTable event_tables::enemy_sight = make_event_table<EnemySight>();

}  // namespace plumbline::engine
