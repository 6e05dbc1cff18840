#include "rules/creatures/giant.hpp"

#include "rules/creatures/player_damage.hpp"

namespace plumbline::engine {

bool Giant::update_physics(Game& game) {
    apply_hazards(game);
    if (!game.view.contains_instance(*this, 36, 0)) return false;
    move_with_collisions(game);
    apply_gravity();
    return true;
}

bool Giant::update_status(Game& game, const SpriteSet& sprites) {
    stop_on_floor(game);
    if (attack_cooldown_ > 0) --attack_cooldown_;
    if (hit_cooldown > 0) --hit_cooldown;
    switch (status) {
        case Status::idle:
            if (tick_idle_timer()) status = Status::walking;
            return false;
        case Status::walking: update_walking(game, sprites); return false;
        case Status::turning: x_vel = 0; return false;
        case Status::attacking:
            x_vel = 0;
            frame_speed = 0.5_gm;
            attack_cooldown_ = 100;
            return frame >= 7 && frame <= 12;
        default: return false;
    }
}

void Giant::update_walking(const Game& game, const SpriteSet& sprites) {
    const Player& player = game.get_player();
    const Real forward_distance = (player.x - (x + 16)) * sign(facing);
    const bool may_turn = tick_idle_timer();
    if (is_touching_wall(game, facing) ||
        (may_turn && forward_distance < 0 && abs(player.y - (y + 32)) < 16)) {
        status = Status::turning;
        switch_sprite(sprites[get_opposite_side(facing)].turning);
        status_timer = 30;
    } else if (attack_cooldown_ == 0 && forward_distance > 0 && abs(player.y - (y + 16)) < 32) {
        status = Status::attacking;
        switch_sprite(sprites[facing].attacking);
        frame = x_vel = 0;
    } else {
        x_vel = sign(facing);
    }
}

void Giant::finish_step(const Game& game, const SpriteSet& sprites) {
    move_up_out_of_solid(game);
    if (status == Status::walking) switch_sprite(sprites[facing].walking);
    if (status == Status::idle) switch_sprite(sprites[facing].standing);
}

void Giant::finish_animation(const SpriteSet& sprites) {
    for (const Side side : {Side::left, Side::right}) {
        if (sprite == sprites[side].turning) {
            facing = side;
            status = Status::walking;
        } else if (sprite == sprites[side].attacking) {
            status = Status::idle;
            status_timer = 30;
            frame_speed = 0.25_gm;
        }
    }
}

bool Giant::resolve_player_contact(Game& game, Player& player, int damage) {
    if (abs(player.x - (x + 16)) > 16) return false;
    if (is_stomped_by(player, 8)) {
        apply_stomp_damage(game, player);
        counts_as_kill = true;
        return true;
    }
    if (player.invincible_steps == 0) {
        knock_player_back_and_up(player, *this);
        Player::apply_damage(game, damage);
    }
    return false;
}

bool Giant::try_accept_whip_hit(const Instance& whip) {
    if (hit_cooldown > 0 || whip.y >= y + 12) return false;
    hit_cooldown = 10;
    return true;
}

}  // namespace plumbline::engine
