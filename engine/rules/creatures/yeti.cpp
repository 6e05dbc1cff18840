// The yeti walks, and throws the player on contact. The whip does not damage it.
#include "rules/creatures/enemy_sight.hpp"
#include "rules/creatures/throwing_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Yeti : ThrowingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking, Status::attacking, Status::throwing};
    static constexpr SpriteSet sprites{
        sYetiLeft,  sYetiRunLeft, sYetiDeadL,
        sYetiHeldL, sYetiDHeldL,  {sYetiStunL, sYetiBounceL, sYetiFallL, sYetiDieLL, sYetiDieLR}};

    SightEmitter sight_emitter;

    void on_create(Game& /*game*/) {
        hp = 5;
        favor = 4;
        damage_response = DamageResponse::stunnable;
        resists_stomps = true;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards(game)) return Sleep::until_in_view;
        move_with_collisions(game);
        const Contacts touching = fall_and_get_contacts(game);
        mark_dead_if_no_hp();
        destroy_if_crushed(game);
        update_status(game, touching);
        finish_step(touching, sprites);
        return Sleep::none;
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite != sYetiThrowL) return;
        status = Status::idle;
        switch_sprite(sprites.standing);
    }

    void on_player_collision(Game& game, Player& player) {
        resolve_player_contact(game, player, sYetiThrowL);
    }

    /// A forward swing pushes the yeti away from the player, and a backswing away from the weapon.
    void on_whip_collision(Game& game, const Instance& whip) {
        if (has_whip_cooldown) return;
        start_whip_cooldown(game);
        const bool is_forward_swing = whip.is_a(oWhip);
        if (!get_melee_hit(whip).pierces_fur)
            return apply_light_knockback(is_forward_swing ? game.get_player().x - 8 : whip.x);
        Enemy::on_whip_collision(game, whip);
        apply_whip_stun(is_forward_swing ? game.get_player().x : whip.x);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<ThrowingEnemy>(this), sight_emitter); }

private:
    /// Quirk: its sight alerts cavemen and hawkmen, but never the yeti. Only a piranha bite makes it charge.
    void update_status(Game& game, Contacts touching) {
        switch (status) {
            case Status::idle:
                has_bounced = false;
                update_idle_with_hop(game, touching);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::walking:
                walk_fast_on_floor(game, touching);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::attacking: update_charge(touching); break;
            case Status::stunned:
                emit_blood_on_spikes(game);
                update_stunned(game, touching, sprites);
                break;
            case Status::dead: update_dead(game, sprites, x_vel > 0 || y_vel > 0); break;
            default: break;
        }
    }

    void emit_blood_on_spikes(Game& game) const {
        if (has_died && y_vel != 0 && game.has_instance_at(oSpikes, x, y) && game.random.roll_one_in(8))
            game.create_instance(oBlood, x, y);
    }
};

}  // namespace

const EventTable event_tables::yeti = make_event_table<Yeti>();

}  // namespace plumbline::engine
