// The alien boss is stationary and fires psychic waves at the player. Its death destroys the barrier
// emitters.
#include "rules/creatures/player_damage.hpp"
#include "rules/creatures/psychic.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct AlienBoss : WalkingEnemy {
    static constexpr std::array statuses{Status::idle};
    static constexpr int wave_interval = 100, attack_range = 96;

    int wave_timer = wave_interval;

    void on_create(Game& /*game*/) {
        bounds = {0, 0, 32, 32};
        frame_speed = 0.25_gm;
        facing = Side::left;
        hp = 10;
        damage_response = DamageResponse::alien_boss;
        is_carriable = false;
    }

    /// Does not call `apply_hazards`.
    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, 36, 0)) return;
        if (is_inside_block(game)) hp = 0;
        if (hp < 1 && is_alive()) handle_death(game);
        if (sprite == sAlienBossDie && game.random.roll_one_in(2)) emit_dying_blood(game);
        update_physics(game);
        update_psychic_attack(game);
        if (sprite == sAlienBossHurt) return;
        frame_speed = 0.25_gm;
        if (is_alive()) switch_sprite(sAlienBoss);
    }

    void on_animation_end(Game& game) {
        if (sprite == sAlienBossHurt) return switch_sprite(sAlienBoss);
        if (sprite != sAlienBossDie) return;
        switch_sprite(sAlienBossDead);
        game.for_each_instance(oBarrierEmitter, [&](Instance& emitter) { game.destroy_instance(emitter); });
    }

    void on_player_collision(Game& game, Player& player) {
        if (is_stomped_by(player, 8)) {
            apply_stomp_damage(game, player);
            game.create_instance(oBlood, x + 16, y + 8);
        } else if (player.invincible_steps == 0 && is_alive()) {
            knock_player_back_and_up(player, *this);
            Player::apply_damage(game, 1);
        }
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<WalkingEnemy>(this), wave_timer); }

private:
    bool is_alive() const { return status != Status::dead; }

    void handle_death(Game& game) {
        status = Status::dead;
        switch_sprite(sAlienBossDie);
        game.set_depth(*this, 101);
        eject_big_gems(game, x + 16, y + 16, 4);
        record_kill(game);
    }

    void emit_dying_blood(Game& game) const {
        emit_blood(game, x + 8, y + game.random.next_int(14, 18), 1);
        game.create_instance(oBlood, x + 8, y + game.random.next_int(14, 18));
    }

    void update_physics(const Game& game) {
        apply_gravity();
        apply_walking_friction();
        stop_on_floor(game);
        if (status == Status::idle) x_vel = 0;
        move_with_collisions(game);
        move_up_out_of_solid(game);
    }

    void update_psychic_attack(Game& game) {
        const Player& player = game.get_player();
        if (wave_timer > 0) {
            --wave_timer;
        } else if (is_alive() && !player.is_incapacitated() && player.invincible_steps == 0 &&
                   compute_box_distance(*this, player) < attack_range) {
            spawn_psychic_particles(game, oPsychicCreate, x + 16, y + 16);
            game.create_instance(oPsychicWave, x + 16, y + 16);
            wave_timer = wave_interval;
        }
    }
};

}  // namespace

const EventTable event_tables::alien_boss = make_event_table<AlienBoss>();

}  // namespace plumbline::engine
