// Lava emits magma at random intervals. Magma that lands becomes a magma man, who walks until his hp runs
// out, and reverts to magma when he leaves the ground. Both forms burn the player and enemies on contact.
#include "rules/creatures/player_damage.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/effects/detritus.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/bomb.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

constexpr int magma_max_hp = 200;

void burn_player(Game& game, const Instance& magma, Player& player) {
    if (player.invincible_steps > 0) return;
    knock_player_back(player, magma);
    player.apply_stun(20);
    player.burning_steps = 100;
    player.y_vel = -4;
    game.create_instance(oBlood, player.x, player.y);
    Player::apply_damage(game, 2);
}

void burn_enemy(const Instance& magma, Enemy& enemy) {
    if (enemy.object == oMagmaMan) return;
    if (magma.object == oMagma || !enemy.is_massive) enemy.apply_stun(4, 50);
    enemy.x_vel = magma.x < enemy.x ? -3 : 3;
    enemy.y_vel = -4;
    enemy.burning_steps = 100;
    enemy.hp -= 2;
}

struct Magma : Detritus {
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oWater});

    int hp = magma_max_hp;

    void on_create(Game& game) {
        Detritus::on_create(game);
        bounds = {-8, -8, 8, 8};
        game.set_alarm(*this, TrailAlarm{}, 2);
    }

    void on_step(Game& game) {
        Detritus::on_step(game);
        if (!is_touching_floor(game)) return;
        switch_sprite(sMagmaManCreate);
        clear_velocity();
    }

    void on_alarm(Game& game, TrailAlarm alarm) {
        game.create_instance(oMagmaTrail, x, y);
        game.set_alarm(*this, alarm, 2);
    }

    void on_animation_end(Game& game) {
        if (sprite != sMagmaManCreate) return;
        game.create_instance<Enemy>(oMagmaMan, x - 8, y - 8).hp = hp;
        game.destroy_instance(*this);
    }

    void on_player_collision(Game& game, Player& player) const { burn_player(game, *this, player); }

    void on_collision(Game& game, Instance& other) {
        if (other.is_a(oWater)) return extinguish_with_smoke(game);
        burn_enemy(*this, instance_cast<Enemy>(other));
    }

    void write_trace_fields(FieldWriter field) const {
        Detritus::write_trace_fields(field);
        field(Field::hp, hp);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Detritus>(this), hp); }
};

/// Loses 1 hp per step. Updates even out of view.
struct MagmaMan : WalkingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking};
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oBomb});

    void on_create(Game& /*game*/) { hp = magma_max_hp; }

    void on_step(Game& game) {
        if (hp > 0) --hp;
        if (hp < 1 || is_inside_block(game)) {
            clear_velocity();
            status = Status::dead;
            switch_sprite(sMagmaManDie);
        }
        apply_gravity();
        const bool grounded = is_touching_floor(game);
        if (grounded) y_vel = 0;
        if (!grounded) convert_to_magma(game, magma_max_hp);
        if (game.random.roll_one_in(20)) create_in_area(game, oBurn, x + 4, y + 4, 8, 8);
        if (status == Status::idle) {
            update_idle(game, grounded);
        } else if (status == Status::walking) {
            if (is_touching_either_wall(game)) reverse_facing();
            walk_fast(game);
        }
        move_with_collisions(game);
        move_up_out_of_solid(game);
        if (!is_incapacitated()) switch_sprite(x_vel != 0 ? sMagmaManWalkL : sMagmaManLeft);
    }

    void on_animation_end(Game& game) {
        if (sprite == sMagmaManDie) game.destroy_instance(*this);
    }

    void on_player_collision(Game& game, Player& player) const { burn_player(game, *this, player); }

    /// Quirk: the forward swing has no effect, but the backswing deals normal damage.
    void on_whip_collision(Game& game, const Instance& whip) {
        if (whip.is_a(oWhipPre)) Enemy::on_whip_collision(game, whip);
    }

    void on_collision(Game& game, Instance& other) const {
        if (other.object == oBomb) return ignite_bomb(game, instance_cast<Bomb>(other));
        burn_enemy(*this, instance_cast<Enemy>(other));
    }

private:
    void convert_to_magma(Game& game, int magma_hp) {
        game.create_instance<Magma>(oMagma, x + 8, y + 8).hp = magma_hp;
        game.destroy_instance(*this);
    }

    void update_idle(Game& game, bool grounded) {
        if (grounded && status_timer > 0) --status_timer;
        if (status_timer > 0) return;
        start_walking(game);
        if (game.random.roll_one_in(6)) convert_to_magma(game, hp);
    }

    void ignite_bomb(Game& game, Bomb& bomb) const {
        if (bomb.sprite != sBombArmed) bomb.start_fast_fuse(game, game.random.next_int(8, 12));
        bomb.x_vel = (bomb.x < x ? -1 : 1) * game.random.next_int(2, 4);
        if (bomb.y < y) bomb.y_vel = -game.random.next_int(2, 4);
        if (bomb.held) game.get_player().item_slot.clear_held_handle();
    }
};

}  // namespace

const EventTable event_tables::magma = make_event_table<Magma>();
const EventTable event_tables::magma_man = make_event_table<MagmaMan>();

}  // namespace plumbline::engine
