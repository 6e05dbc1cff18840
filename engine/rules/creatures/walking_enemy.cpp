#include "rules/creatures/walking_enemy.hpp"

#include "rules/creatures/player_damage.hpp"

namespace plumbline::engine {

void WalkingEnemy::start_walking(Game& game) {
    randomize_facing(game);
    status = Status::walking;
}

void WalkingEnemy::walk_slowly(Game& game) {
    const auto is_blocked = [&](Side side) {
        return !has_ground_beside(game, side) || has_block_beside(game, side);
    };
    if (is_blocked(Side::left) && is_blocked(Side::right)) {
        facing = select_left_if(!has_block_beside(game, Side::left));
        x_vel = 0;
    } else {
        x_vel = sign(facing);
    }
    if (game.random.roll_one_in(100)) start_idling(game);
}

void WalkingEnemy::walk_fast(Game& game) {
    x_vel = 1.5_gm * sign(facing);
    if (!has_ground_beside(game, facing)) start_idling(game);
    if (game.random.roll_one_in(100)) start_idling(game);
}

void WalkingEnemy::walk_fast_on_floor(Game& game, Contacts touching) {
    if (touching.has_wall()) reverse_facing();
    if (!touching.bottom) return;
    x_vel = 1.5_gm * sign(facing);
    if (game.random.roll_one_in(100) || !has_ground_beside(game, facing)) start_idling(game);
}

void WalkingEnemy::apply_walking_friction() {
    if (x_vel > 0) x_vel -= 0.1_gm;
    if (x_vel < 0) x_vel += 0.1_gm;
    if (abs(x_vel) < 0.5_gm) x_vel = 0;
}

void WalkingEnemy::move_up_out_of_solid(const Game& game) {
    if (overlaps_solid(game)) y -= 2;
}

void StunnableEnemy::on_player_collision(Game& game, Player& player) {
    if (is_incapacitated() || abs(player.x - (x + 8)) > 8) return;
    if (is_stomped_by(player, 5)) return apply_stomp(game, player);
    if (player.invincible_steps > 0) return;
    knock_player_back_and_up(player, *this);
    game.create_instance(oBlood, player.x, player.y);
    Player::apply_damage(game, 1);
}

void StunnableEnemy::on_whip_collision(Game& game, const Instance& whip) {
    if (is_incapacitated() && !get_melee_hit(whip).is_machete) return;
    Enemy::on_whip_collision(game, whip);
    apply_whip_stun(whip.x);
}

void StunnableEnemy::apply_stomp(Game& game, Player& player) {
    apply_stomp_damage(game, player);
    if (!resists_stomps) counts_as_kill = true;
    apply_stun(6);
    x_vel += player.x < x + 8 ? 1 : -1;
    frame_speed = 0.5_gm;
}

void StunnableEnemy::apply_whip_stun(Real from_x) {
    apply_stun(3);
    x_vel = from_x < x + 8 ? 2 : -2;
    frame_speed = 0.5_gm;
}

bool StunnableEnemy::is_crushed(const Game& game) const {
    return is_incapacitated() ? game.has_solid_at(x + 8, y + 12) : !held && is_inside_block(game);
}

void StunnableEnemy::update_idle_with_hop(Game& game, Contacts touching) {
    if (touching.bottom && (has_block_beside(game, Side::left) || has_block_beside(game, Side::right))) {
        y_vel = -6;
        x_vel = sign(facing);
        status_timer -= 10;
    }
    update_idle(game, touching);
}

void StunnableEnemy::update_idle(Game& game, Contacts touching) {
    if (y_vel < 0 && touching.top) y_vel = 0;
    if (touching.bottom && status_timer > 0) --status_timer;
    if (status_timer < 1) start_walking(game);
}

bool StunnableEnemy::tick_stun_timer(Game& game, bool on_ground, int landing_drop_count) {
    if (on_ground && !has_bounced) {
        has_bounced = true;
        emit_blood(game, landing_drop_count);
    }
    return (held || on_ground) && tick_status_timer();
}

void StunnableEnemy::recover_from_stun(Game& game) {
    status = Status::idle;
    if (held) game.get_player().item_slot.release_and_clear(*this);
}

// Quirk: after the first stun, the collision bounds stay 6 pixels shorter.
void StunnableEnemy::bounce_off_solids(Contacts touching) {
    bounds.top = 6;
    if (touching.has_wall()) {
        x += touching.right ? -1 : 1;
        rebound_from_wall();
    }
    if (touching.bottom) {
        if (y_vel > 1 || abs(y_vel) < 1) rebound_from_floor();
        apply_floor_friction(0.3_gm);
    } else if (touching.top) {
        y += 1;
    }
}

void StunnableEnemy::update_incapacitated_body(Contacts touching) {
    if (!is_incapacitated()) return;
    bounce_off_solids(touching);
    if (x_vel == 0 && y_vel == 0 && hp < 1) status = Status::dead;
}

void StunnableEnemy::set_stunned_sprite(const StunnedSprites& sprites) {
    if (x_vel == 0 && hp > 0) {
        switch_sprite(sprites.lying);
    } else if (has_bounced) {
        switch_sprite(y_vel < 0 ? sprites.rising : sprites.falling);
    } else {
        switch_sprite(x_vel != 0 ? sprites.knocked_back : sprites.dropping);
    }
}

}  // namespace plumbline::engine
