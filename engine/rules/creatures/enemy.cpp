// Effects of the environment on enemies.
#include "rules/creatures/enemy.hpp"

#include "rules/effects/particles.hpp"
#include "rules/terrain/spear_trap.hpp"

namespace plumbline::engine {

bool Enemy::apply_hazards(Game& game) {
    if (!is_in_view(game)) return false;
    if (held) {
        follow_carrier(game);
    } else {
        game.set_depth(*this, default_depth);
    }
    apply_water(game);
    apply_fire_and_lava(game);
    apply_spear_damage(game);
    apply_spike_damage(game);
    if (is_incapacitated()) update_sacrifice(game);
    if (status == Status::stunned && is_faster_than(2)) hit_other_enemy(game);
    return true;
}

bool Enemy::apply_hazards_and_move(Game& game) {
    if (!apply_hazards(game) || !is_in_view(game)) return false;
    move_with_collisions(game);
    return true;
}

void Enemy::start_idling(Game& game) {
    status = Status::idle;
    status_timer = game.random.next_int(20, 50);
    x_vel = 0;
}

void Enemy::follow_carrier(Game& game) {
    const Player& player = game.get_player();
    clear_velocity();
    facing = player.facing;
    x = player.x - (facing == Side::left ? 12 : 4);
    y = player.y - (player.is_ducking_slowly() ? 10 : 12);
    game.set_depth(*this, 1);
    if (player.item_slot.empty() || !is_incapacitated()) held = false;
}

/// Creates a splash on entry to water. Gravity in water is a third of the default.
void Enemy::apply_water(Game& game) {
    const Real center_x = x + get_width() / 2;
    update_swimming_flag(game, swimming, game.has_instance_at(oWaterSwim, center_x, y + get_height() / 2),
                         center_x, y);
    gravity = swimming ? 0.2_gm : air_gravity;
    if (swimming && object == oFireFrog) {
        game.create_instance<Enemy>(oFrog, x, y).status = status;
        game.destroy_instance(*this);
    }
}

void Enemy::apply_fire_and_lava(Game& game) {
    tick_burn_timer(game, burning_steps, x, y, get_width(), get_height());
    const Real center_x = x + get_width() / 2;
    if (game.has_instance_at(oLava, center_x, y - 1)) game.destroy_instance(*this);
    if (!game.has_instance_at(oLava, center_x, y + get_height() - 2)) return;
    hp = 0;
    counts_as_kill = false;
    burning_steps = 1;
    x_vel = gravity = 0;
    y_vel = 0.1_gm;
    game.set_depth(*this, 999);
}

void Enemy::apply_spear_damage(Game& game) {
    if (!game.has_instance_in(oSpearsLeft, make_rectangle(x + 2, y + 2, x + 14, y + 14))) return;
    const Instance& spears = *game.find_nearest(oSpearsLeft, x, y);
    if (!are_spears_extended(spears) || (is_stunned_by_traps() && hp <= 0)) return;
    hp -= 2;
    counts_as_kill = false;
    if (is_stunned_by_traps()) {
        apply_stun(6);
        x_vel = spears.x < x ? 4 : -4;
        frame_speed = 0.5_gm;
    }
    emit_blood_from_center(game, is_stunned_by_traps() ? 2 : 1);
}

void Enemy::apply_spike_damage(Game& game) {
    if (y_vel <= 2 || !game.has_instance_at(oSpikes, x + 8, y + 16)) return;
    Instance* spikes = game.find_first_touching(oSpikes, *this, x + 8, y + 14);
    if (spikes != nullptr && !is_bloodless) game.set_sprite(*spikes, sSpikesBlood);
    if (hp > 0) {
        hp = 0;
        counts_as_kill = false;
        emit_blood_from_center(game, 3);
        if (is_stunned_by_traps()) status = Status::dead;
    }
    x_vel = gravity = 0;
    y_vel = 0.2_gm;
}

/// Sacrifices an enemy that has been stationary on the altar for the delay. A dead enemy gives half of
/// `favor`.
void Enemy::update_sacrifice(Game& game) {
    if (!sacrifice_timer_.tick_timer(game, !held && x_vel == 0 && y_vel == 0, x + 8, y + 16)) return;
    game.create_instance(oFlame, x + 8, y + 8);
    emit_blood(game, 3);
    accept_sacrifice(game, *this, status == Status::stunned ? favor : Real{favor} / 2);
}

void Enemy::hit_other_enemy(Game& game) {
    auto* other =
        instance_cast<Enemy>(game.find_first_in(oEnemy, make_rectangle(x, y, x + 16, y + 16), this));
    if (other == nullptr || !other->is_vulnerable_to_impact()) return;
    if (!other->is_incapacitated()) other->x_vel = x_vel;
    other->apply_impact(game, other->is_incapacitated());
}

void Enemy::destroy_if_dead(Game& game) {
    if (hp > 0 && !is_inside_block(game)) return;
    emit_blood(game, 3);
    kill_enemy(game);
}

void Enemy::on_destroy(Game& game) const {
    if (held) game.get_player().item_slot.clear_held_handle();
}

void Enemy::write_trace_fields(FieldWriter field) const {
    CarriableBody::write_trace_fields(field);
    field(Field::facing, facing == Side::right);
    field(Field::hp, hp);
    field(Field::swimming, swimming);
}

}  // namespace plumbline::engine
