// The yeti king's roar turns nearby ice into falling blocks, and cracks all thin ice.
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/giant.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/ice.hpp"

namespace plumbline::engine {
namespace {

struct YetiKing : Giant {
    static constexpr SpriteSet sprites{{sYetiKingLeft, sYetiKingWalkL, sYetiKingTurnL, sYetiKingYellL},
                                       {sYetiKingRight, sYetiKingWalkR, sYetiKingTurnR, sYetiKingYellR}};

    void on_create(Game& /*game*/) {
        hp = 30;
        resists_stomps = true;
    }

    void on_step(Game& game) {
        if (!update_physics(game)) return;
        if (should_die(game)) handle_death(game);
        if (update_status(game, sprites)) apply_roar(game);
        finish_step(game, sprites);
    }

    void on_animation_end(Game& /*game*/) { finish_animation(sprites); }

    /// Quirk: contact deals no damage in a custom level.
    void on_player_collision(Game& game, Player& player) {
        if (resolve_player_contact(game, player, game.level.custom ? 0 : 2))
            game.create_instance(oBlood, x + 16, y + 8);
    }

    /// Quirk: every backswing deals damage, in every step in which it overlaps him.
    void on_whip_collision(Game& game, const Instance& whip) {
        if (whip.is_a(oWhipPre)) return Enemy::on_whip_collision(game, whip);
        if (!try_accept_whip_hit(whip) || !get_melee_hit(whip).pierces_fur) return;
        hp -= get_melee_hit(whip).damage;
        counts_as_kill = true;
        emit_blood(game, x + 16, y + 16, 1);
    }

private:
    static void apply_roar(Game& game) {
        // Quirk: with two kings, the ice always falls around the first.
        if (const Instance* king = game.find_first(oYetiKing)) {
            game.for_each_instance(oIce, [&](Instance& ice) {
                if (!game.random.roll_one_in(60) || abs(king->x + 16 - (ice.x + 8)) <= 16) return;
                if (hypot(king->x - ice.x, king->y - ice.y) >= 96) return;
                game.create_instance(oIceBlock, ice.x, ice.y);
                game.destroy_instance(ice);
            });
        }
        damage_thin_ice(game);
    }

    void handle_death(Game& game) {
        spawn_blood_and_bones(game, *this, 14, 3, 14);
        for (int i = 0; i < 4; ++i) launch_drop(game, create_drop(game));
        kill_enemy(game);
    }

    MovingInstance& create_drop(Game& game) const {
        if (game.random.roll_one_in(12)) return create_free_item(game, oSpikeShoes, x + 16, y + 16);
        if (game.random.roll_one_in(2))
            return game.create_instance<MovingInstance>(oSapphireBig, x + 16, y + 16);
        return create_free_item(game, oRopePile, x + 16, y + 16);
    }
};

}  // namespace

const EventTable event_tables::yeti_king = make_event_table<YetiKing>();

}  // namespace plumbline::engine
