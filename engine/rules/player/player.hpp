#pragma once

#include <optional>

#include "rules/player/appearance.hpp"
#include "rules/player/character_sprites.hpp"
#include "rules/player/item_slot.hpp"

namespace plumbline::engine {

struct PixelPosition {
    Real x, y;

    void serialize(BinarySerializer& serializer) { serializer(x, y); }
};

/// Returns the value of the traced facing field for the player or a damsel.
constexpr int encode_facing(Side facing) { return facing == Side::left ? 18 : 19; }

/// The values are those of the traced "state" field.
enum class Stance : std::uint8_t {
    standing = 10,
    running = 11,
    ducking = 12,
    looking_up = 13,
    climbing = 14,
    jumping = 15,
    falling = 16,
    hanging = 23,
    duck_to_hang = 24,  ///< The transition from crawling to hanging at a ledge.
};

/// The last sampled button state. Not updated while the player is stunned, dead or in `Stance::duck_to_hang`.
struct Controls {
    bool left = false, right = false, up = false, down = false, jump = false, attack = false;
    bool jump_pressed = false, attack_pressed = false, item_pressed = false;
    bool jump_released = false, attack_released = false;
    int left_held_steps = 0,
        right_held_steps = 0;  ///< Consecutive steps for which each button has been held.

    bool is_held_toward(Side side) const { return side == Side::left ? left : right; }
    bool is_horizontal_held() const { return left || right; }

    void serialize(BinarySerializer& serializer) {
        serializer(left, right, up, down, jump, attack, jump_pressed, attack_pressed, item_pressed,
                   jump_released, attack_released, left_held_steps, right_held_steps);
    }
};

/// The player's contacts at the start of the step.
struct PlayerContacts : Contacts {
    bool push_block_left = false, push_block_right = false;
    bool platform_below = false, in_platform = false;
    bool water_above = false, at_ladder = false, on_ice = false;

    bool has_push_block_on(Side side) const {
        return side == Side::left ? push_block_left : push_block_right;
    }
    bool has_floor_or_platform() const { return bottom || platform_below; }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Contacts>(this), push_block_left, push_block_right, platform_below, in_platform,
                   water_above, at_ladder, on_ice);
    }
};

/// The player. Each group of rules has its own file in this directory.
struct Player : Body {
    static constexpr int full_jump_steps = 10;
    static constexpr int jump_impulse = 4;  ///< Instantaneous velocity change, in pixels per step.
    using FirstMessageAlarm = Alarm<0>;
    using SecondMessageAlarm = Alarm<1>;
    using ThirdMessageAlarm = Alarm<4>;
    using JetpackAlarm = Alarm<10>;
    using BombArrowAlarm = Alarm<11>;
    static constexpr std::array deferred_fields{Field::status};

    Character character = Character::spelunker;  ///< Equal to `Program::character`.
    Stance stance = Stance::falling;
    Side facing = Side::right;
    Controls controls;
    ItemSlot item_slot;
    PlayerAppearance appearance;

    bool dead = false, stunned = false, swimming = false;
    bool visible = true;
    bool active = true;                ///< False when crushed, in a door, or before Olmec's intro has ended.
    bool bounced = false;              ///< Has hit the ground since being stunned or killed.
    bool takes_impact_damage = false;  ///< Thrown by an enemy: loses 1 life at the next impact.
    bool tripped = false;              ///< Tripped by a monkey, which adds a "status" field to the trace.
    int stun_steps = 0, invincible_steps = 0, burning_steps = 0;
    int fall_steps = 0, jump_cooldown = 0;
    int dice_bet = 0;  ///< The current bet in the dice house.
    /// The last teleport destination, or the player's position at the last `is_in_shop` call if that is
    /// later.
    std::optional<PixelPosition> teleport_target;

    const CharacterSprites& get_sprites() const { return get_character_sprites(character); }
    bool is_tunnel_man() const { return character == Character::tunnel_man; }
    bool is_on_ground() const { return stance <= Stance::looking_up; }
    bool is_in_air() const { return stance == Stance::jumping || stance == Stance::falling; }
    bool is_ducking_slowly() const { return stance == Stance::ducking && abs(x_vel) < 2; }
    bool has_duck_sprite() const {
        return sprite == get_sprites().ducking || sprite == get_sprites().crawling;
    }
    bool is_head_blocked() const { return contacts_.top; }
    bool is_incapacitated() const { return dead || stunned; }
    bool is_whipping() const { return whipping_; }
    bool is_exiting() const { return sprite == get_sprites().exiting; }
    /// Quirk: the ghost's timer and the spring trap do not recognise the Tunnel Man's exit sprite.
    bool is_exiting_except_tunnel_man() const { return is_exiting() && !is_tunnel_man(); }

    /// Quirk: after overlapping any instance of `family`, the game selects the nearest instance of `family`.
    [[gnu::always_inline]] Instance* find_nearest_if_touching(Game& game, Object family) const {
        return game.may_exist(family) && game.has_instance_in(family, make_square(x, y, 8))
                   ? game.find_nearest(family, x, y)
                   : nullptr;
    }

    // actions.cpp
    bool is_in_shop(const Game& game);
    void begin_swing(Real animation_speed);
    ThrownRope& create_rope_ahead(Game& game) const;

    // jumping.cpp
    /// Ends the gravity ramp of a jump when the player hits the underside of a rising block.
    void interrupt_jump();

    // damage.cpp
    void apply_stun(int steps);
    /// Makes the player flash, and ignore enemies.
    void start_invincibility(std::uint8_t steps);
    void apply_knockback(Real dx, int stun_duration);
    /// Subtracts `damage` from life if life is positive.
    static void apply_damage(Game& game, int damage);

    // feature_messages.cpp
    void schedule_feature_messages(Game& game);
    void on_alarm(Game& game, FirstMessageAlarm);
    void on_alarm(Game& game, SecondMessageAlarm);
    static void on_alarm(Game& game, ThirdMessageAlarm);

    // drawing.cpp
    void draw(const Game& game, Canvas& canvas) const;

    // player.cpp
    static constexpr ObjectSet collision_targets = get_family(oBlood);
    void on_create(Game& game);
    void on_step(Game& game);
    void on_collision(Game& game, Instance& blood);
    void on_end_step(Game& game);
    void on_draw(Game& game);
    void on_animation_end(Game& game);
    void on_alarm(Game& game, JetpackAlarm) const;
    void on_alarm(Game& game, BombArrowAlarm alarm);
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Body>(this), character, stance, facing, controls, item_slot, appearance, dead,
                   stunned, swimming, visible, active, bounced, takes_impact_damage, tripped, stun_steps,
                   invincible_steps, burning_steps, fall_steps, jump_cooldown, dice_bet, teleport_target,
                   contacts_, previous_stance_, second_previous_stance_, entered_door_, x_acc_, y_acc_,
                   gravity_, effective_gravity_, x_speed_limit_, y_acc_limit_, jump_steps_, run_steps_,
                   push_steps_, bubble_timer_, look_steps_, hang_cooldown_, ladder_cooldown_, jetpack_fuel_,
                   run_held_, air_jump_ready_, whipping_);
    }

private:
    // player.cpp
    bool update_on_screen(Game& game);
    void update_environment_effects(Game& game);
    void update_stun_timer();
    void update_fall_timer(Game& game);
    void apply_fall_damage(Game& game);
    void update_view_scroll(Game& game);

    // swimming.cpp
    void detect_water_entry(Game& game);
    void update_swimming(Game& game);
    void apply_swim_impulse();
    Real get_water_drag(const Game& game) const;

    // walking.cpp
    void update_controlled_motion(Game& game);
    bool is_sliding_on_ice(const Game& game) const;
    void update_grounded(Game& game);
    void freeze_at_position(Real target_x, Real target_y);
    void read_controls(const Game& game);
    void update_contacts(const Game& game);
    void update_walking(const Game& game);
    void accelerate_toward(Side side, bool past_input_delay);
    bool is_pushing_wall() const {
        return (controls.left && contacts_.left) || (controls.right && contacts_.right);
    }
    void resolve_terrain_contacts(const Game& game);
    void update_looking_up();
    void update_ducking(const Game& game);
    void update_stance();

    // jumping.cpp
    void update_jumping(Game& game);
    void jump_in_web(Game& game);
    void jump_from_ground(const Game& game);
    void fire_jetpack(Game& game);
    void begin_jump(Stance jump_stance);

    // hanging.cpp
    void try_start_hanging(const Game& game);
    bool can_reach_wall(const Game& game, Object family, Side side) const;
    bool can_grab_tree(const Game& game, Side side) const;
    bool can_grab_ledge(const Game& game, Side side) const;
    bool can_grab_arrow(const Game& game) const;
    void update_hanging(Game& game);
    void release_ledge(int cooldown_steps);
    void try_duck_to_hang(Game& game);
    void finish_duck_to_hang(const Game& game);

    // climbing.cpp
    void update_climbing(Game& game);
    void try_start_climbing(const Game& game);
    bool try_attach_to_ladder(const Instance& ladder);

    // motion.cpp
    struct Friction {
        Real x, y;
    };
    Friction compute_friction(Game& game);
    Real compute_ground_friction(const Game& game);
    void integrate_velocity(const Game& game, Friction factors);
    void integrate_position(Game& game);
    PixelOffset move_and_push_blocks(Game& game, Real dx, Real dy);
    void update_incapacitated_motion(Game& game);
    void clear_motion();

    // animation.cpp
    void select_sprite(const Game& game);
    void update_animation_speed();
    void select_incapacitated_sprite();

    // actions.cpp
    void update_actions(Game& game);
    void open_containers(Game& game);
    void handle_action_buttons(Game& game);
    bool try_use_supplies(Game& game);
    void begin_unarmed_swing();
    void throw_bomb(Game& game) const;
    void throw_rope(Game& game) const;
    void lower_rope(Game& game) const;

    // doors.cpp
    void try_enter_door(Game& game);
    void enter_exit(Game& game);
    void enter_screen_door(Game& game);
    void resolve_held_at_exit(Game& game);
    void start_exit_animation(Game& game, Object door);
    void deliver_idol_or_damsel(Game& game);
    void finish_exit(Game& game);
    void toggle_character(Game& game, Character alternative, Side new_facing);

    // damage.cpp
    void update_fire_and_lava(Game& game);
    void kill_below_room(Game& game);
    void apply_hazards(Game& game);
    void apply_crush_damage(Game& game);
    void apply_arrow_damage(Game& game);
    void apply_rock_damage(Game& game);
    void apply_laser_and_wave_damage(Game& game);
    void apply_damage_and_launch(Game& game, int damage, Side direction);
    void apply_explosion_damage(Game& game);
    void apply_spear_damage(Game& game);
    void apply_moving_trap_damage(Game& game);
    void apply_spike_damage(Game& game);
    void update_incapacitated(Game& game);
    void resolve_death(Game& game);

    PlayerContacts contacts_;
    Stance previous_stance_ = Stance::falling, second_previous_stance_ = Stance::falling;
    Object entered_door_ = oNone;
    Real x_acc_, y_acc_;
    Real gravity_ = 1, effective_gravity_ = 1;  // Full gravity, and gravity scaled by the jump ramp.
    int x_speed_limit_ = 16, y_acc_limit_ = 6;
    int jump_steps_ = full_jump_steps;
    int run_steps_ = 0, push_steps_ = 0, bubble_timer_ = 0, look_steps_ = 0;
    int hang_cooldown_ = 0, ladder_cooldown_ = 0;
    int jetpack_fuel_ = 0;
    bool run_held_ = false;
    bool air_jump_ready_ = false;  // The next jump press toggles the cape or fires the jetpack.
    bool whipping_ = false;
};

}  // namespace plumbline::engine
