// The caveman walks until he sees the player, and then charges indefinitely.
#include "rules/creatures/enemy_sight.hpp"
#include "rules/creatures/humanoid.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Caveman : Humanoid {
    static constexpr std::array statuses{Status::idle, Status::walking, Status::attacking};
    static constexpr SpriteSet sprites{
        sCavemanLeft,   sCavemanRunLeft,
        sCavemanDeadL,  sCavemanHeldL,
        sCavemanDHeldL, {sCavemanStunL, sCavemanBounceL, sCavemanFallL, sCavemanDieLL, sCavemanDieLR}};

    SightEmitter sight_emitter;

    void on_create(Game& /*game*/) {
        hp = 3;
        favor = 2;
        damage_response = DamageResponse::stunnable;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards(game)) return Sleep::until_in_view;
        move_with_collisions(game);
        const Contacts touching = fall_and_get_contacts(game);
        destroy_if_crushed(game);
        mark_dead_if_no_hp();
        switch (status) {
            case Status::idle:
                has_bounced = false;
                update_idle_with_hop(game, touching);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::walking:
                update_walking(game, touching);
                sight_emitter.update_sight(game, *this);
                break;
            case Status::attacking: update_charge(touching); break;
            case Status::stunned: update_stunned(game, touching, sprites); break;
            default: update_dead(game, sprites, is_faster_than(0));
        }
        finish_step(touching, sprites);
        return Sleep::none;
    }

    void bind_variables(VariableBinder& variable) {
        variable("invincible", invincible);
        if (invincible) apply_stun(0);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Humanoid>(this), sight_emitter); }

private:
    // Quirk: the caveman keeps `x_vel` when he stops at a ledge, and often slides off.
    void update_walking(Game& game, Contacts touching) {
        if (touching.has_wall()) reverse_facing();
        if (!has_ground_beside(game, facing)) start_idling(game);
        x_vel = 1.5_gm * sign(facing);
        if (game.random.roll_one_in(100)) start_idling(game);
    }
};

/// Becomes a stunned caveman when the enclosing ice block is destroyed.
struct FrozenCaveman : Instance {
    Sleep on_step(Game& game) {
        if (!game.has_instance_at(oIce, x, y)) game.destroy_instance(*this);
        return Sleep::until_terrain_changes;
    }

    void on_destroy(Game& game) const {
        auto& caveman = game.create_instance<Enemy>(oCaveman, x, y);
        caveman.invincible = true;
        caveman.apply_stun(0);
    }
};

}  // namespace

const EventTable event_tables::caveman = make_event_table<Caveman>();
const EventTable event_tables::frozen_caveman = make_event_table<FrozenCaveman>();

}  // namespace plumbline::engine
