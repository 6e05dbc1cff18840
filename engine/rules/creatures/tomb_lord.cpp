// The tomb lord attacks by spawning flies. In the first Temple level, he drops the sceptre.
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/giant.hpp"
#include "rules/items/projectiles.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct TombLord : Giant {
    static constexpr SpriteSet sprites{{sTombLordLeft, sTombLordWalkL, sTombLordTurnL, sTombLordAttackL},
                                       {sTombLordRight, sTombLordWalkR, sTombLordTurnR, sTombLordAttackR}};
    static constexpr int sceptre_level = 13;

    void on_create(Game& /*game*/) {
        hp = 20;
        damage_response = DamageResponse::tomb_lord;
        is_bloodless = true;
    }

    void on_step(Game& game) {
        if (!update_physics(game)) return;
        if (should_die(game)) handle_death(game);
        if (update_status(game, sprites)) spawn_fly(game);
        if (is_incapacitated()) status = Status::walking;
        finish_step(game, sprites);
    }

    void on_animation_end(Game& /*game*/) { finish_animation(sprites); }

    void on_player_collision(Game& game, Player& player) {
        if (resolve_player_contact(game, player, 2)) game.create_instance(oBone, x + 16, y);
    }

    void on_whip_collision(Game& game, const Instance& whip) {
        if (whip.is_a(oWhipPre)) return Enemy::on_whip_collision(game, whip);
        if (!try_accept_whip_hit(whip)) return;
        Enemy::on_whip_collision(game, whip);
        game.create_instance(oBlood, x + 16, y + 24);
    }

private:
    void spawn_fly(Game& game) const {
        const Real mouth_y = y + 12 + game.random.next_int(0, 4);
        auto& fly = game.create_instance<MovingInstance>(oFly, x + (16 + 8 * sign(facing)), mouth_y);
        fly.x_vel = game.random.next_int(3, 5) * sign(facing);
    }

    void handle_death(Game& game) {
        spawn_blood_and_bones(game, *this, 14, 4, 12);
        if (game.run.level == sceptre_level) game.create_instance(oSceptre, x + 16, y + 16);
        kill_enemy(game);
    }
};

struct Fly : Projectile {
    static constexpr int damage = 2, launch_speed = 4;

    void on_create(Game& game) { y_vel = -game.random.next_real(3) + 0.5_gm; }

    void on_step(Game& game) {
        Projectile::on_step(game);
        switch_sprite(x_vel < 0 ? sFlyLeft : sFlyRight);
    }

    void on_player_collision(Game& game, Player& player) { hit_player(game, player, damage); }

    void on_collision(Game& game, Instance& other) {
        if (!other.is_a(oEnemy)) return hit_wall_or_damsel(game, other, damage);
        if (other.object == oTombLord) return;
        auto& enemy = instance_cast<Enemy>(other);
        enemy.hp -= damage;
        enemy.x_vel = x_vel;
        enemy.apply_stun(launch_speed, stun_steps);
        enemy.emit_wound_blood(game);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::tomb_lord = make_event_table<TombLord>();
const EventTable event_tables::fly = make_event_table<Fly>();

}  // namespace plumbline::engine
