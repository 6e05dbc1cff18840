// The hawkman patrols like a caveman. After he sees the player, he charges and jumps, and throws the player
// on contact.
#include "rules/creatures/enemy_sight.hpp"
#include "rules/creatures/throwing_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Hawkman : ThrowingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking, Status::attacking, Status::throwing};
    static constexpr SpriteSet sprites{
        sHawkLeft,  sHawkRunLeft, sHawkDeadL,
        sHawkHeldL, sHawkDHeldL,  {sHawkStunL, sHawkBounceL, sHawkFallL, sHawkDieLL, sHawkDieLR}};

    SightEmitter sight_emitter;

    void on_create(Game& /*game*/) {
        hp = 4;
        favor = 6;
        damage_response = DamageResponse::stunnable;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        const Contacts touching = fall_and_get_contacts(game);
        destroy_if_crushed(game);
        mark_dead_if_no_hp();
        update_status(game, touching);
        finish_step(touching, sprites);
        return Sleep::none;
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite != sHawkThrowL) return;
        status = Status::idle;
        switch_sprite(sprites.standing);
    }

    void on_player_collision(Game& game, Player& player) {
        resolve_player_contact(game, player, sHawkThrowL);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<ThrowingEnemy>(this), sight_emitter); }

private:
    void update_status(Game& game, Contacts touching) {
        switch (status) {
            case Status::idle:
                update_idle_with_hop(game, touching);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::walking:
                if (touching.has_wall()) reverse_facing();
                walk_fast(game);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::attacking:
                update_charge(touching);
                if (touching.bottom && !game.has_solid_at(x, y - 16)) y_vel = -6;
                break;
            case Status::stunned: update_stunned(game, touching, sprites); break;
            case Status::dead: update_dead(game, sprites, is_faster_than(0)); break;
            default: break;
        }
    }
};

}  // namespace

const EventTable event_tables::hawkman = make_event_table<Hawkman>();

}  // namespace plumbline::engine
