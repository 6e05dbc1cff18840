// Damage to enemies from stomps, weapons and thrown objects.
#include "rules/creatures/enemy.hpp"
#include "rules/creatures/player_damage.hpp"
#include "rules/effects/particles.hpp"

namespace plumbline::engine {

void Enemy::apply_stun(int launch_speed, int duration) {
    status = Status::stunned;
    status_timer = duration;
    y_vel = -launch_speed;
}

/// `emit_blood_at` takes an offset from the enemy's top left corner.
template <class EmitBlood>
void Enemy::apply_damage_response(Game& game, DamageResponse response, bool was_incapacitated,
                                  EmitBlood emit_blood_at) {
    switch (response) {
        case DamageResponse::basic: emit_blood_at(8, 8); break;
        case DamageResponse::undead:
        case DamageResponse::stunnable:
        case DamageResponse::plant:
            if (was_incapacitated) return;
            response == DamageResponse::plant ? emit_leaves(game, 1) : emit_blood_at(8, 8);
            apply_stun(6);
            break;
        case DamageResponse::shopkeeper:
            if (is_incapacitated()) return;
            emit_blood_at(0, 0);
            y_vel = -6;
            status = Status::attacking;
            break;
        case DamageResponse::giant_spider:
        case DamageResponse::tomb_lord:
            if (hit_cooldown > 0) return;
            emit_blood_at(16, 24);
            hit_cooldown = response == DamageResponse::giant_spider ? 10 : 20;
            break;
        case DamageResponse::alien_boss:
            if (status == Status::dead || sprite == sAlienBossHurt) return;
            emit_blood_at(8, 8);
            switch_sprite(sAlienBossHurt);
            frame_speed = 0.8_gm;
            break;
        case DamageResponse::explosive: return explode_ufo(game);
    }
    --hp;
}

/// The alien ejects with probability 1/3.
void Enemy::explode_ufo(Game& game) {
    game.create_instance(oExplosion, x + 8, y + 8);
    if (game.random.roll_one_in(3)) game.create_instance(oAlienEject, x + 8, y + 8);
    kill_enemy(game);
}

void Enemy::apply_impact(Game& game, bool was_incapacitated) {
    apply_damage_response(game, damage_response, was_incapacitated,
                          [&](int dx, int dy) { emit_blood(game, x + dx, y + dy, 1); });
}

/// Quirk: dice use a shorter list of enemy types than other items do, and create blood even if
/// `is_bloodless`.
void Enemy::apply_dice_impact(Game& game) {
    const bool uses_basic_response = damage_response == DamageResponse::undead ||
                                     damage_response == DamageResponse::tomb_lord ||
                                     damage_response == DamageResponse::explosive;
    apply_damage_response(game, uses_basic_response ? DamageResponse::basic : damage_response,
                          status == Status::stunned, [&](int dx, int dy) {
                              game.create_instance(oBlood, is_stunned_by_traps() ? x : x + dx,
                                                   is_stunned_by_traps() ? y : y + dy);
                          });
}

/// Stuns without damage if `is_stunned_by_traps()`. Creates blood even if `is_bloodless`.
void Enemy::apply_pottery_impact(Game& game) {
    if (!is_stunned_by_traps()) {
        game.create_instance(oBlood, x + 8, y + 8);
        --hp;
    } else if (status != Status::stunned) {
        if (damage_response != DamageResponse::plant) game.create_instance(oBlood, x, y);
        apply_stun(6);
    }
}

void Enemy::apply_bullet_hit(Game& game, Real speed) {
    x_vel = is_massive ? speed * 0.5_gm : speed;
    y_vel = is_massive ? -2 : -4;
    hp -= 4;
    if (is_stunned_by_traps() && damage_response != DamageResponse::plant && status != Status::dead)
        apply_stun(4, 20);
    emit_wound_blood(game);
}

bool Enemy::is_stomped_by(const Player& player, int max_depth) const {
    return can_stomp(player) && player.y < y + max_depth;
}

int Enemy::bounce_player(const Game& game, Player& player) const {
    constexpr int steps_per_damage = 16;
    const int damage = (player.fall_steps + steps_per_damage - (resists_stomps ? 1 : 0)) / steps_per_damage;
    apply_stomp_bounce(player);
    return damage * (game.run.equipment.spike_shoes ? 3 : 1);
}

void Enemy::apply_stomp_damage(Game& game, Player& player) {
    hp -= bounce_player(game, player);
    if (game.run.equipment.spike_shoes && !is_bloodless) game.create_instance(oBlood, player.x, player.y + 8);
}

void Enemy::on_player_collision(Game& game, Player& player) {
    if (abs(player.x - (x + 8)) > 12) return;
    if (is_stomped_by(player, 8)) {
        hp -= bounce_player(game, player);
        if (game.run.equipment.spike_shoes) emit_blood(game, player.x, player.y + 8, 1);
    } else if (player.invincible_steps == 0) {
        knock_player_back(player, *this);
        Player::apply_damage(game, 1);
        if (object == oPiranha) emit_blood(game, x + 4, y + 4, 1);
    }
}

void Enemy::on_whip_collision(Game& game, const Instance& whip) {
    hp -= get_melee_hit(whip).damage;
    counts_as_kill = true;
    emit_wound_blood(game);
}

void Enemy::emit_blood(Game& game, Real from_x, Real from_y, int drop_count) const {
    if (!is_bloodless) spawn_detritus(game, oBlood, from_x, from_y, drop_count);
}

void Enemy::emit_blood_from_center(Game& game, int drop_count) const {
    emit_blood(game, x + Real{get_width()} / 2, y + Real{get_height()} / 2, drop_count);
}

void Enemy::emit_wound_blood(Game& game) {
    if (remaining_blood_ == 0) return;
    emit_blood_from_center(game, 1);
    if (hp < 0) --remaining_blood_;
}

void Enemy::emit_leaves(Game& game, int leaf_count) const {
    while (leaf_count-- > 0) create_in_area(game, oLeaf, x, y - 8, 16, 16);
}

}  // namespace plumbline::engine
