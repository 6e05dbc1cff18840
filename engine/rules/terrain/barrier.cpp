// The force field in the alien ship, and the emitter above it.
#include "rules/creatures/player_damage.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/bomb.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {
namespace {

struct BarrierEmitter : Instance {
    static constexpr ObjectSet collision_targets = get_families({oBullet, oItem});

    void on_create(Game& game) {
        frame_speed = 0.5_gm;
        if (!game.is_restoring && game.count_instances(oBarrier) == 0)
            game.create_instance(oBarrier, x, y + cell_size);
    }

    void on_step(Game& game) {
        if (game.view.contains_instance(*this, 8, 8) && !game.has_solid_at(x, y - cell_size))
            game.destroy_instance(*this);
    }

    void on_collision(Game& game, const Instance& projectile) {
        if (projectile.object == oBullet || instance_cast<MovingInstance>(projectile).is_faster_than(2))
            game.destroy_instance(*this);
    }

    void on_destroy(Game& game) const {
        emit_sparks(game, *this, 6);
        game.shake.extend_duration(10);
        destroy_all_instances(game, oBarrier);
    }
};

struct Barrier : Instance {
    static constexpr ObjectSet collision_targets = get_families({oBullet, oItem, oWebBall});

    void on_player_collision(Game& game, Player& player) const {
        if (player.invincible_steps > 0) return;
        knock_player_back(player, *this);
        player.y_vel = -2;
        Player::apply_damage(game, 1);
    }

    static void on_collision(Game& game, Instance& other) {
        if (other.is_a(oItem)) return repel_item(game, instance_cast<Item>(other));
        if (other.object == oBullet) game.create_instance(oSmokePuff, other.x, other.y);
        game.destroy_instance(other);
    }

private:
    /// Always repels to the left, toward the entrance of the ship.
    static void repel_item(Game& game, Item& item) {
        if (item.object == oBomb) instance_cast<Bomb>(item).start_fast_fuse(game, game.random.next_int(4, 8));
        item.x_vel = -game.random.next_int(4, 6);
        item.y_vel = -2;
        if (item.held) game.get_player().item_slot.clear_held_handle();
    }
};

}  // namespace

const EventTable event_tables::barrier_emitter = make_event_table<BarrierEmitter>();
const EventTable event_tables::barrier = make_event_table<Barrier>();

}  // namespace plumbline::engine
