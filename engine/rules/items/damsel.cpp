#include "rules/items/damsel.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {

const DamselSprites& get_damsel_sprites(const Game& game) {
    static constexpr DamselSprites damsel{get_character_sprites(Character::damsel),
                                          sDamselYellL,
                                          sDamselKissL,
                                          sDamselHoldL,
                                          sDamselExit2,
                                          sDamselExit};
    static constexpr DamselSprites spelunker{
        get_character_sprites(Character::spelunker), sYellLeft, sPKissL, sDieLBounce, sPExit, sPExit};
    return game.program.character == Character::damsel ? spelunker : damsel;
}

void Damsel::on_create(Game& game) {
    Item::on_create(game);
    frame_speed = 0.5_gm;
    cost = 3 * get_kiss_price(game);
}

// Only Item::step is skipped outside the view. The rest of this event always runs.
void Damsel::on_step(Game& game) {
    Item::on_step(game);
    if (active && hp > 0 && !held && state != State::thrown && game.has_instance_at(oExit, x, y))
        enter_exit(game, *this, get_damsel_sprites(game).exiting);
    if (sprite == get_damsel_sprites(game).exiting) {
        game.set_depth(*this, 1000);
        invincible = true;
    }
    if (hit_cooldown_ > 0) --hit_cooldown_;
    update_swimming_flag(game, swimming_, game.has_instance_at(oWaterSwim, x, y), x, y);
    gravity = swimming_ ? 0.2_gm : 0.6_gm;
    if (cost > 0 && hp <= 0) anger_nearest_shopkeeper(game, *this, Offence::hitting_damsel);
    if (!invincible) apply_hazards(game);
    if (!held && y_vel > 2) set_thrown();
    update_state(game);
    update_sacrifice(game);
}

void Damsel::on_animation_end(Game& game) {
    if (state == State::yelling) {
        state = State::waiting;
        state_timer_ = yell_interval_steps;
    }
    if (state == State::kissing) state = State::in_kissing_shop;
    if (sprite == get_damsel_sprites(game).exiting) game.destroy_instance(*this);
}

// ---- State machine

void Damsel::update_state(Game& game) {
    const Player& player = game.get_player();
    if (held) {
        facing = player.facing;
        return;
    }
    switch (state) {
        case State::waiting: return update_waiting(game);
        case State::running: return update_running(game);
        case State::thrown: return update_thrown(game);
        case State::yelling:
            if (frame == 4) game.create_instance(oYellHelp, x, y - 16);
            return;
        case State::in_kissing_shop:
            facing = select_left_if(player.x < x);
            return switch_sprite(get_damsel_sprites(game).common.standing);
        case State::kissing:
            if (sprite == get_damsel_sprites(game).kissing && frame == 7)
                game.create_instance(oHeart, x + 8 * sign(facing), y - 8);
            return;
        default: return;
    }
}

/// Decrements the state timer if it is positive. Returns true if the timer had already expired.
bool Damsel::decrement_state_timer() {
    if (state_timer_ <= 0) return true;
    --state_timer_;
    return false;
}

void Damsel::update_waiting(const Game& game) {
    switch_sprite(get_damsel_sprites(game).common.standing);
    if (!decrement_state_timer()) return;
    state = State::yelling;
    switch_sprite(get_damsel_sprites(game).yelling);
}

void Damsel::update_running(const Game& game) {
    frame_speed = 0.8_gm;
    switch_sprite(get_damsel_sprites(game).common.running);
    if (facing == Side::left && is_touching_wall(game, Side::left, 2)) facing = Side::right;
    if (facing == Side::right && is_touching_wall(game, Side::right, 2)) facing = Side::left;
    x_vel = 1.5_gm * sign(facing);
}

/// The damsel recovers, or enters the dead state, only on the ground or in a web.
void Damsel::update_thrown(Game& game) {
    switch_sprite(select_thrown_sprite(get_damsel_sprites(game).common, x_vel, y_vel, bounced_));
    bounced_ = bounced_ || is_touching_floor(game);
    if (!is_touching_floor(game, 2) &&
        !game.has_instance_in(oWeb, make_rectangle(x - 4, y - 6, x + 4, y + 8)))
        return;
    if (!has_died_ && decrement_state_timer()) state = State::running;
    if (hp > 0) return;
    if (!has_died_) game.run.record_kill(object);
    switch_sprite(get_damsel_sprites(game).common.dead);
    set_dead();
}

void Damsel::enter_kissing_shop() {
    for_sale = true;
    state = State::in_kissing_shop;
}

void Damsel::start_kiss(const Game& game) {
    state = State::kissing;
    switch_sprite(get_damsel_sprites(game).kissing);
}

void Damsel::enter_exit(Game& game, const Instance& collider, Sprite exit_sprite) {
    const Instance* door = game.find_first_touching(oExit, collider, collider.x, collider.y);
    if (door == nullptr)
        throw_original_error("a damsel enters an oExit, but the collision query finds no oExit");
    game.run.level_summary.add_loot(object);
    ++game.run.statistics.saved_damsel_count;
    x = door->x + 8;
    y = door->y + 8;
    switch_sprite(exit_sprite);
    state = State::exiting;
    held = active = false;
    clear_velocity();
    game.set_depth(*this, 1000);
}

// Quirk: the game's 1.5x favor for a living damsel never applies, because it tests an enemy status value.
void Damsel::update_sacrifice(Game& game) {
    constexpr int favor = 8;
    if (state != State::thrown && state != State::dead) return;
    if (!sacrifice_timer_.tick_timer(game, !held && x_vel == 0 && y_vel == 0, x, y + 8)) return;
    game.create_instance(oFlame, x, y);
    spawn_detritus(game, oBlood, x, y, 3);
    accept_sacrifice(game, *this, favor);
}

// ---- Damage

void Damsel::set_dead() {
    state = State::dead;
    has_died_ = true;
    hp = std::min(hp, 0);
}

void Damsel::apply_stun() {
    set_thrown();
    state_timer_ = 120;
}

void Damsel::apply_knockback(int damage, Real new_x_vel) {
    hp -= damage;
    apply_stun();
    x_vel = new_x_vel;
    y_vel = -6;
}

// Quirk: a mirrored sprite has a negative width, so blood appears behind the damsel for either facing.
void Damsel::emit_blood(Game& game) {
    if (remaining_blood_ == 0) return;
    spawn_detritus(game, oBlood, x + Real{mirrored ? -get_width() : get_width()} / 2,
                   y + Real{get_height()} / 2, 1);
    if (hp < 0) --remaining_blood_;
}

void Damsel::apply_hazards(Game& game) {
    if (!held && game.has_solid_at(x, y)) {
        spawn_detritus(game, oBlood, x, y, 3);
        if (hp > 0) game.run.record_kill(object);
        game.destroy_instance(*this);
    }
    tick_burn_timer(game, burning_steps, x + 4, y + 4, 8, 8);
    if (game.has_instance_at(oLava, x, y + 6)) {
        set_dead();
        burning_steps = 1;
        x_vel = gravity = 0;
        y_vel = 0.1_gm;
        game.set_depth(*this, 999);
    }
    apply_spike_damage(game);
    apply_spear_damage(game);
}

void Damsel::apply_spike_damage(Game& game) {
    if (y_vel <= 2 || !game.has_instance_at(oSpikes, x, y + 6)) return;
    if (Instance* spikes = game.find_first_touching(oSpikes, *this, x, y + 6))
        game.set_sprite(*spikes, sSpikesBlood);
    if (hp > 0) spawn_detritus(game, oBlood, x, y, 3);
    switch_sprite(get_damsel_sprites(game).common.dead);
    set_dead();
    x_vel = gravity = 0;
    y_vel = 0.2_gm;
}

/// Spears damage a damsel in frames 19 to 27, a wider range than for any other target.
void Damsel::apply_spear_damage(Game& game) {
    if (!game.has_instance_in(oSpearsLeft, make_square(x, y, 3)) ||
        (state == State::thrown && !is_touching_floor(game)))
        return;
    const Instance& spears = *game.find_nearest(oSpearsLeft, x, y);
    if (spears.frame < 19 || spears.frame >= 28) return;
    if (held) game.get_player().item_slot.release_and_clear(*this);
    apply_knockback(2, spears.x < x ? 4 : -4);
    frame_speed = 0.5_gm;
    game.create_instance(oBlood, x + 8, y + 8);
}

bool Damsel::apply_item_hit(Game& game, Real item_x_vel) {
    if (invincible || state == State::dead || hit_cooldown_ > 0) return false;
    spawn_detritus(game, oBlood, x, y, 1);
    if (held) game.get_player().item_slot.release_and_clear(*this);
    apply_knockback(1, item_x_vel * 0.3_gm);
    hit_cooldown_ = hit_cooldown_steps;
    return true;
}

void Damsel::apply_dice_hit(Game& game, const MovingInstance& die) {
    if (invincible || state == State::thrown || state == State::dead) return;
    game.create_instance(oBlood, die.x, die.y);
    if (held) game.get_player().item_slot.release_and_clear(*this);
    apply_knockback(1, die.x_vel * 0.3_gm);
}

// Quirk: the hit clears the player's held handle, even if the player holds another item.
void Damsel::apply_breakable_hit(Game& game, const MovingInstance& breakable) {
    if (!invincible) game.create_instance(oBlood, breakable.x, breakable.y);
    held = false;
    game.get_player().item_slot.clear_held_handle();
    apply_knockback(1, breakable.x_vel * 0.3_gm);
}

void Damsel::apply_projectile_hit(Game& game, int damage, Real projectile_x_vel) {
    emit_blood(game);
    if (held) game.get_player().item_slot.clear_held_handle();
    held = false;
    apply_knockback(damage, projectile_x_vel * 0.3_gm);
}

/// The machete damages the damsel. The whip and the mattock make a standing damsel hop.
void Damsel::on_whip_collision(Game& game, const Instance& whip) {
    if (hit_cooldown_ > 0) return;
    if (const MeleeHit whip_hit = get_melee_hit(whip); whip_hit.is_machete) {
        hp -= whip_hit.damage;
        emit_blood(game);
    } else if (state == State::thrown || state == State::exiting || state == State::dead) {
        return;
    } else {
        y_vel = -2;
        if (for_sale) anger_nearest_shopkeeper(game, *this, Offence::hitting_damsel);
    }
    hit_cooldown_ = hit_cooldown_steps;
}

void Damsel::bind_variables(VariableBinder& variable) {
    Item::bind_variables(variable);
    variable("status", state);
}

void Damsel::write_trace_fields(FieldWriter field) const {
    Item::write_trace_fields(field);
    field(Field::status, static_cast<int>(state));
    field(Field::facing, encode_facing(facing));
    field(Field::hp, hp);
    field(Field::dead, has_died_);
    field(Field::swimming, swimming_);
}

const EventTable event_tables::damsel = make_event_table<Damsel>();

}  // namespace plumbline::engine
