// The player's events, and the status updates that precede input handling.
#include "rules/player/player.hpp"

#include "rules/effects/lighting.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"
#include "rules/player/inventory.hpp"
#include "rules/player/worn_items.hpp"

namespace plumbline::engine {
namespace {

/// A landing after more than this many steps of falling causes damage.
constexpr int max_safe_fall_steps = 16;

constexpr int get_fall_damage(int steps) {
    if (steps > 3 * max_safe_fall_steps) return 10;
    return steps > 2 * max_safe_fall_steps ? 2 : 1;
}

}  // namespace

void Player::on_create(Game& game) {
    bounds = {-5, -8, 5, 8};
    active = game.room != rOlmec;
    character = game.program.character;
    switch_sprite(get_sprites().standing);
}

/// Applies the rules of the rooms that are not levels. Returns true if an actor replaces the player, who has
/// climbed to the top of the title screen's rope.
bool Player::update_on_screen(Game& game) {
    constexpr int rope_top_y = 32;
    if (game.room == rTitle || game.room == rHighscores) game.run.life = is_tunnel_man() ? 2 : 4;
    if (game.room != rTitle || stance != Stance::climbing || y >= rope_top_y) return false;
    item_slot.release_held(game);
    item_slot.clear();
    game.create_instance(oPDummy5, x, y);
    return true;
}

void Player::on_step(Game& game) {
    constexpr int max_supply_count = 99;
    const bool is_replaced = !is_level_room(game.room) && update_on_screen(game);
    for (int* supply : {&game.run.life, &game.run.bombs, &game.run.ropes})
        *supply = std::min(*supply, max_supply_count);
    update_environment_effects(game);

    if (active) {
        update_stun_timer();
        update_fall_timer(game);
        update_swimming(game);
        if (stance != Stance::duck_to_hang && !is_incapacitated() && !is_exiting()) {
            update_controlled_motion(game);
        } else if (stance != Stance::ducking && stance != Stance::duck_to_hang) {
            stance = Stance::standing;
        }
    }
    if (is_incapacitated()) {
        update_incapacitated_motion(game);
    } else if (is_level_room(game.room)) {
        update_view_scroll(game);
    }
    update_actions(game);
    // The event consists of several code blocks, and a room change skips the remaining blocks.
    if (game.is_leaving_room()) return;
    apply_hazards(game);
    collect_pickups(game, *this);
    deliver_idol_or_damsel(game);
    if (!is_replaced) return;
    if (!item_slot.empty()) throw_original_error("an item is held by a player who no longer exists");
    game.destroy_instance(*this);
}

void Player::update_environment_effects(Game& game) {
    constexpr int max_jetpack_fuel = 50;
    if (game.run.equipment.cape && game.find_first(oCape) == nullptr) game.create_instance(oCape, x, y);
    if (is_cape_open(game)) fall_steps = 0;
    appearance.update_redness();
    item_slot.bow.update_fuse(game, *this);
    if (dead && !visible) {
        clear_velocity();
        bounced = true;
    }
    // Kali's third punishment darkens the level later in this step.
    if (game.level.dark || game.run.reputation.punishment_level >= 2) measure_light_distance(game, *this);
    item_slot.update_edge_timer(game, sprite == get_sprites().on_edge);
    item_slot.decrement_reload_timer();
    detect_water_entry(game);
    update_fire_and_lava(game);
    if (game.run.equipment.jetpack && is_on_ground()) jetpack_fuel_ = max_jetpack_fuel;
    if (y > game.height + cell_size && !dead) kill_below_room(game);
}

/// The stun timer decreases only with the stunned sprite, which requires x_vel == 0.
void Player::update_stun_timer() {
    if (sprite != get_sprites().stunned) return;
    if (stun_steps > 0) frame_speed = 0.4_gm;
    stun_steps = std::max(stun_steps - 1, 0);
    if (stun_steps == 0) stunned = false;
}

void Player::update_fall_timer(Game& game) {
    constexpr int parachute_delay_steps = 14;
    if (is_parachute_open(game)) fall_steps = 0;
    if (y_vel > 0 && stance != Stance::climbing) {
        if (++fall_steps > max_safe_fall_steps) takes_impact_damage = false;
        if (game.run.equipment.parachute && !stunned && fall_steps > parachute_delay_steps &&
            !game.has_solid_at(x, y + 32)) {
            game.create_instance(oParachute, x - 8, y - 16);
            game.run.equipment.parachute = false;
            fall_steps = 0;
        }
    } else if (is_on_ground() && fall_steps > max_safe_fall_steps &&
               !game.has_instance_in(oSpringTrap, make_square(x, y, 8))) {
        apply_fall_damage(game);
    } else {
        fall_steps = 0;
        release_parachute(game);
    }
}

void Player::apply_fall_damage(Game& game) {
    game.run.life -= get_fall_damage(fall_steps);
    if (game.run.life < 1) spawn_detritus(game, oBlood, x, y, 3);
    apply_stun(stun_steps + 60);
    bounced = true;
    y_vel = -3;
    fall_steps = 0;
    create_dust_pair(game, x, y + 6, 4, 0.4_gm);
}

/// Holding up or down while stationary scrolls the view after 30 steps (one second).
void Player::update_view_scroll(Game& game) {
    constexpr int delay_steps = 30;
    constexpr int speed = 4;
    if ((!controls.up && !controls.down) || controls.is_horizontal_held() ||
        (!is_on_ground() && stance != Stance::hanging)) {
        look_steps_ = 0;
    } else if (look_steps_ <= delay_steps) {
        ++look_steps_;
    } else {
        game.view.y += controls.down ? speed : -speed;
    }
}

void Player::on_collision(Game& game, Instance& blood) { collect_blood(game, *this, blood); }

void Player::on_end_step(Game& game) {
    // While the player climbs with a jetpack or a cape, the held object is rendered behind the player.
    const bool hidden = stance == Stance::climbing && (game.run.equipment.jetpack || game.run.equipment.cape);
    item_slot.set_held_depth(game, hidden ? 51 : 0);
    if (stance == Stance::duck_to_hang && sprite != get_sprites().duck_to_hang) stance = Stance::standing;
}

/// The sprites face left. Mirroring also mirrors the collision shape, which takes effect in the next step.
void Player::on_draw(Game& /*game*/) {
    if (visible) mirrored = facing == Side::right;
}

void Player::on_animation_end(Game& game) {
    if (sprite == get_sprites().duck_to_hang) return finish_duck_to_hang(game);
    if (is_exiting()) return finish_exit(game);
    if (sprite != get_sprites().attacking) return;
    whipping_ = false;
    item_slot.end_swing(game);
}

void Player::on_alarm(Game& game, JetpackAlarm) const { emit_jetpack_spark(game, x, y); }

void Player::on_alarm(Game& game, BombArrowAlarm alarm) {
    if (item_slot.bow.toggle_fuse_flash()) game.set_alarm(*this, alarm, 1);
}

void Player::write_trace_fields(FieldWriter field) const {
    Body::write_trace_fields(field);
    field(Field::state, static_cast<int>(stance));
    field(Field::facing, encode_facing(facing));
    field(Field::dead, dead);
    field(Field::stunned, stunned);
    field(Field::swimming, swimming);
    field(Field::fall_timer, fall_steps);
    if (tripped) field(Field::status, static_cast<int>(Stance::falling));
}

const EventTable event_tables::player = make_event_table<Player>();

}  // namespace plumbline::engine
