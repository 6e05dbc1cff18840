// An explosion affects every instance that its animated mask overlaps, in every step of the overlap.
#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/bomb.hpp"
#include "rules/items/damsel.hpp"
#include "rules/items/thrown_rope.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct Explosion : Instance {
    static constexpr ObjectSet collision_targets =
        get_families({oSolid, oEnemy, oItem, oWeb, oBarrierEmitter});
    static constexpr int launch_speed = 6;

    void on_create(Game& game) {
        frame_speed = 0.8_gm;
        game.shake.extend_duration(5);
    }

    void on_collision(Game& game, Instance& other) const {
        if (other.object == oBoulder) return break_boulder(game, other);
        if (other.is_a(oSolid)) return break_block(game, instance_cast<Solid>(other));
        if (other.object == oMagmaMan) return break_magma_man(game, other);
        if (other.is_a(oEnemy)) return apply_blast(game, instance_cast<Enemy>(other), 30);
        if (other.object == oDamsel) return blast_damsel(game, instance_cast<Damsel>(other));
        if (other.is_a(oItem)) return blast_item(game, instance_cast<Item>(other));
        game.destroy_instance(other);
    }

    void on_animation_end(Game& game) { game.destroy_instance(*this); }

private:
    static void break_boulder(Game& game, Instance& boulder) {
        const auto create_fragment = [&](Object piece) -> Instance& {
            return create_near_point(game, piece, boulder.x, boulder.y, 15);
        };
        for (int i = 0; i < 3; ++i) {
            create_fragment(oRubble).switch_sprite(tan_rubble.large);
            if (game.random.roll_one_in(3)) create_fragment(oRock);
        }
        for (int i = 0; i < 6; ++i) create_fragment(oRubbleSmall).switch_sprite(tan_rubble.small);
        game.destroy_instance(boulder);
    }

    void break_block(Game& game, Solid& block) const {
        if (!is_level_room(game.room) && !game.view.contains_instance(*this, cell_size, cell_size)) return;
        for (const int y_offset : {-1, -1, cell_size})
            game.tiles.remove_tile(block_fringe_depth, block.x + 1, block.y + y_offset);
        if (!block.unbreakable) game.destroy_instance(block);
        destroy_unsupported_spikes(game);
    }

    static void break_magma_man(Game& game, Instance& magma_man) {
        for (int piece = 0; piece < 2; ++piece) {
            auto& magma = game.create_instance<MovingInstance>(oMagma, magma_man.x + 8, magma_man.y - 4);
            magma.y_vel = -game.random.next_int(1, 3);
        }
        game.destroy_instance(magma_man);
    }

    template <class Victim>
    void apply_blast(Game& game, Victim& victim, int damage) const {
        if (victim.invincible) return;
        victim.hp -= damage;
        victim.x_vel = (x < victim.x ? 1 : -1) * game.random.next_int(4, 6);
        victim.y_vel = -launch_speed;
        victim.burning_steps = 50;
    }

    void blast_damsel(Game& game, Damsel& damsel) const {
        apply_blast(game, damsel, 100);
        if (!damsel.invincible) damsel.set_thrown();
    }

    void blast_item(Game& game, Item& item) const {
        constexpr ObjectSet destructible_items = get_families({oArrow, oFishBone, oJar, oSkull});
        if (destructible_items.contains(item.object)) {
            game.destroy_instance(item);
        } else if (item.object == oBomb) {
            instance_cast<Bomb>(item).trigger_by_explosion(game, *this);
        } else if (!is_unrolling_rope(item)) {
            item.y_vel += item.y < y ? -launch_speed : launch_speed;
            item.x_vel += (x > item.x ? -1 : 1) * game.random.next_int(4, 6);
        }
        if (item.held) game.get_player().item_slot.release_and_clear(item);
    }
};

}  // namespace

const EventTable event_tables::explosion = make_event_table<Explosion>();

}  // namespace plumbline::engine
