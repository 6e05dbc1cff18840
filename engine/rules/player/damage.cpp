// Damage to the player from sources other than enemies and falls, and the player's death.
#include "rules/effects/particles.hpp"
#include "rules/items/ball.hpp"
#include "rules/items/item.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"
#include "rules/screens/challenge/challenge_room.hpp"
#include "rules/terrain/idol_traps.hpp"
#include "rules/terrain/smash_trap.hpp"
#include "rules/terrain/spear_trap.hpp"

namespace plumbline::engine {
namespace {

constexpr int lethal_damage = 99;

constexpr bool can_player_die_in(RoomId room) {
    return is_level_room(room) || get_room_properties(room).category == RoomCategory::challenge;
}

/// Returns the box that is tested against spears and smash traps.
Box get_trap_hitbox(const Player& player) {
    return make_rectangle(player.x - 6, player.y - 6, player.x + 6, player.y + 7);
}

/// Returns a position inside the moai if the moai is active, and otherwise at the entrance.
PixelPosition find_respawn_position(Game& game) {
    if (const Instance* moai = game.find_first(oMoai)) {
        game.for_each_instance(oMoaiInside, [&](Instance& block) { game.destroy_instance(block); });
        return {moai->x + 24, moai->y + 24};
    }
    if (game.level.get_area() == Area::lair) return {24, 552};
    game.activate_instances(oEntrance);
    const Instance* entrance = game.find_first(oEntrance);
    if (entrance == nullptr) throw_original_error("the ankh revives the player in a level with no entrance");
    return {entrance->x + 8, entrance->y + 8};
}

}  // namespace

void Player::apply_stun(int steps) {
    stunned = true;
    stun_steps = steps;
}

void Player::start_invincibility(std::uint8_t steps) {
    invincible_steps = steps;
    appearance.start_flashing(steps);
}

void Player::apply_knockback(Real dx, int stun_duration) {
    x_vel = dx;
    y_vel = -4;
    apply_stun(stun_duration);
}

void Player::apply_damage(Game& game, int damage) {
    if (game.run.life > 0) game.run.life -= damage;
}

void Player::update_fire_and_lava(Game& game) {
    tick_burn_timer(game, burning_steps, x - 8 + 4, y - 8 + 4, 8,
                    8);  // Each addition rounds separately, as in the game.
    if (!game.has_instance_at(oLava, x, y + 6)) return;
    game.run.life -= lethal_damage;
    x_vel = gravity_ = 0;
    y_vel = 0.1_gm;
    bounced = true;
    burning_steps = 100;
    game.set_depth(*this, 999);
}

void Player::kill_below_room(Game& game) {
    game.run.life -= lethal_damage;
    clear_velocity();
    gravity_ = 0;
    bounced = true;
    if (item_slot.empty()) return;
    item_slot.end_swing(game);
    item_slot.release_held(game);
    item_slot.clear();
}

void Player::apply_hazards(Game& game) {
    constexpr int min_life = -10'000;
    int& life = game.run.life;
    life = std::max(life, min_life);
    if (life < -lethal_damage && visible) {
        spawn_detritus(game, oBlood, x, y, 3);
        visible = false;
    }
    if (visible && !is_exiting()) {
        apply_crush_damage(game);
        apply_arrow_damage(game);
        apply_rock_damage(game);
        apply_laser_and_wave_damage(game);
        apply_explosion_damage(game);
        apply_spear_damage(game);
        apply_moving_trap_damage(game);
        apply_spike_damage(game);
    }
    if (is_incapacitated()) update_incapacitated(game);
    if (!dead && life < 1 && can_player_die_in(game.room)) resolve_death(game);
    if (!dead && invincible_steps > 0) --invincible_steps;
    appearance.update_flashing();
}

void Player::resolve_death(Game& game) {
    if (!std::exchange(game.run.equipment.ankh, false)) {
        game.run.life = 0;
        if (game.program.is_from_boot) record_player_death(game);
        dead = true;
        game.shows_status_bar = false;
        return;
    }
    const PixelPosition position = find_respawn_position(game);
    x = position.x;
    y = position.y;
    move_ball_to_player(game);
    clear_velocity();
    game.run.life = 4;
    start_invincibility(60);
    fall_steps = 0;
    visible = active = true;
    game.program.message = make_message(texts::revival, 150);
}

void Player::apply_crush_damage(Game& game) {
    if (!game.has_solid_at(x, y)) return;
    game.run.life -= lethal_damage;
    y_vel = -3;
    spawn_detritus(game, oBlood, x, y, 3);
    active = visible = false;
}

void Player::apply_arrow_damage(Game& game) {
    auto* arrow = instance_cast<Item>(find_nearest_if_touching(game, oArrow));
    if (arrow == nullptr || abs(arrow->x_vel) <= 3 || arrow->harmless_to_thrower) return;
    apply_damage(game, 2);
    apply_knockback(arrow->x_vel, 20);
    spawn_detritus(game, oBlood, x, y, 3);
    game.destroy_instance(*arrow);
}

void Player::apply_rock_damage(Game& game) {
    const auto* rock = instance_cast<Item>(find_nearest_if_touching(game, oRock));
    if (rock == nullptr || abs(rock->x_vel) <= 4 || rock->harmless_to_thrower || is_incapacitated()) return;
    if (game.run.equipment.mitt && item_slot.empty()) return item_slot.catch_rock(game, *rock);
    apply_damage(game, 2);
    apply_knockback(rock->x_vel, 20);
    spawn_detritus(game, oBlood, x, y, 3);
}

/// Applies damage from a UFO's laser and from the alien boss's wave.
void Player::apply_laser_and_wave_damage(Game& game) {
    if (Instance* laser = find_nearest_if_touching(game, oLaser)) {
        apply_damage(game, 3);
        apply_knockback(laser->x < x ? 2 : -2, 20);
        spawn_detritus(game, oBlood, x, y, 3);
        game.create_instance(oLaserExplode, laser->x, laser->y);
        game.destroy_instance(*laser);
    }
    if (const Instance* wave = find_nearest_if_touching(game, oPsychicWave);
        wave != nullptr && !is_incapacitated()) {
        apply_damage(game, 1);
        apply_knockback(wave->x < x ? 2 : -2, 40);
    }
}

/// Subtracts `damage` from life, launches the player up and toward `direction`, and creates blood.
void Player::apply_damage_and_launch(Game& game, int damage, Side direction) {
    game.run.life -= damage;
    x_vel = sign(direction) * game.random.next_int(4, 6);
    y_vel = -6;
    spawn_detritus(game, oBlood, x, y, 1);
}

void Player::apply_explosion_damage(Game& game) {
    const Instance* explosion = find_nearest_if_touching(game, oExplosion);
    if (explosion == nullptr) return;
    apply_damage_and_launch(game, 10, select_left_if(explosion->x >= x));
    burning_steps = 50;
    apply_stun(100);
}

void Player::apply_spear_damage(Game& game) {
    if (!game.may_exist(oSpearsLeft)) return;
    const Instance* spears = game.find_first_in(oSpearsLeft, get_trap_hitbox(*this));
    if (spears == nullptr || !are_spears_extended(*spears)) return;
    y -= 1;
    apply_damage_and_launch(game, 4, select_left_if(spears->sprite == sSpearsLeft));
}

// Quirk: a smash trap launches the player toward the trap, and oSmashTrapLit (dark levels) does no damage.
void Player::apply_moving_trap_damage(Game& game) {
    if (game.may_exist(oSmashTrap) && game.has_instance_in(oSmashTrap, get_trap_hitbox(*this))) {
        const auto& trap = instance_cast<SmashTrap>(*game.find_nearest(oSmashTrap, x, y));
        apply_damage_and_launch(game, 10, select_left_if(trap.x + 8 < x));
        if (trap.is_heading_down()) y_vel = 4;
        item_slot.release_held(game);
    }
    if (!game.may_exist(oCeilingTrap)) return;
    const Instance* ceiling = game.find_first_in(oCeilingTrap, make_rectangle(x - 2, y - 9, x + 2, y - 7));
    if (ceiling == nullptr || !is_ceiling_trap_triggered(*ceiling)) return;
    game.run.life -= 10;
    spawn_detritus(game, oBlood, x, y, 1);
}

/// Spikes kill a player who falls on them. The corpse then sinks 0.05 pixels per step.
void Player::apply_spike_damage(Game& game) {
    constexpr int max_safe_spike_fall_steps = 4;
    if (!game.may_exist(oSpikes) ||
        !game.has_instance_in(oSpikes, make_rectangle(x - 4, y - 4, x + 4, y + 8)))
        return;
    if (dead && !game.has_solid_at(x, y + 9)) y += 0.05_gm;
    if (y_vel <= 0 || (fall_steps <= max_safe_spike_fall_steps && !stunned)) return;
    if (!dead) {
        spawn_detritus(game, oBlood, x, y, 3);
        game.run.life -= lethal_damage;
        clear_velocity();
    }
    if (Instance* spikes = game.find_first_touching(oSpikes, *this, x, y))
        game.set_sprite(*spikes, sSpikesBlood);
}

void Player::update_incapacitated(Game& game) {
    item_slot.drop_on_knockdown(game);
    release_parachute(game);
    if (whipping_) destroy_all_instances(game, oWhip);
    whipping_ = false;
    select_incapacitated_sprite();
    if (dead && y_vel != 0 && game.has_instance_at(oSpikes, x, y) && game.random.roll_one_in(8))
        spawn_detritus(game, oBlood, x, y, 1);
    if (takes_impact_damage && (is_touching_either_wall(game) || is_touching_floor(game))) {
        for (int remaining = 3; remaining > 0; --remaining) game.create_instance(oBlood, x, y);
        --game.run.life;
        takes_impact_damage = false;
    }
    if (!bounced && is_touching_floor(game)) {
        bounced = true;
        spawn_detritus(game, oBlood, x, y, 3);
    }
}

}  // namespace plumbline::engine
