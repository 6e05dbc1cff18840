#pragma once

#include "rules/items/item.hpp"
#include "rules/player/character_sprites.hpp"
#include "rules/shops/kali.hpp"

namespace plumbline::engine {

/// The sprites of the character who is rescued.
struct DamselSprites {
    CharacterSprites common;
    Sprite yelling, kissing, held, exiting, exiting_with_player;
};

/// Returns the spelunker's sprites if the user plays the damsel.
const DamselSprites& get_damsel_sprites(const Game& game);

/// The damsel is an oItem that also yells for help, runs and takes damage.
struct Damsel : Item {
    /// The values are those of the traced "status" field.
    enum class State : std::uint8_t {
        waiting,
        running,
        thrown,
        yelling,
        exiting,
        in_kissing_shop,
        kissing,
        dead = 99,
    };

    int hp = 4;
    int burning_steps = 0;
    State state = State::waiting;
    Side facing = Side::left;
    bool invincible = false;

    void enter_kissing_shop();
    void start_kiss(const Game& game);
    /// Moves the damsel into the exit that `collider` overlaps, and counts the damsel as saved.
    void enter_exit(Game& game, const Instance& collider, Sprite exit_sprite);

    void set_thrown() { state = State::thrown; }
    /// Enters the thrown state for 120 steps (four seconds).
    void apply_stun();
    /// Applies a hit from a thrown item. Returns false if the damsel is immune to the hit.
    bool apply_item_hit(Game& game, Real item_x_vel);
    void apply_dice_hit(Game& game, const MovingInstance& die);
    void apply_breakable_hit(Game& game, const MovingInstance& breakable);
    void apply_projectile_hit(Game& game, int damage, Real projectile_x_vel);

    void on_create(Game& game);
    void on_step(Game& game);
    void on_draw(Game& /*game*/) { mirrored = facing == Side::right; }
    void draw(const Game& /*game*/, Canvas& canvas) const {
        canvas.draw_instance(*this);
        draw_price_tag(canvas);
    }
    void on_animation_end(Game& game);
    void on_whip_collision(Game& game, const Instance& whip);
    void bind_variables(VariableBinder& variable);
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Item>(this), hp, burning_steps, state, facing, invincible, state_timer_,
                   hit_cooldown_, sacrifice_timer_, remaining_blood_, has_died_, swimming_, bounced_);
    }

private:
    static constexpr int yell_interval_steps = 200, hit_cooldown_steps = 10;

    void apply_knockback(int damage, Real new_x_vel);
    void emit_blood(Game& game);
    void set_dead();
    void apply_hazards(Game& game);
    void apply_spike_damage(Game& game);
    void apply_spear_damage(Game& game);
    void update_state(Game& game);
    bool decrement_state_timer();
    void update_waiting(const Game& game);
    void update_running(const Game& game);
    void update_thrown(Game& game);
    void update_sacrifice(Game& game);

    int state_timer_ = yell_interval_steps;  // Steps until the next yell, or until the stun ends.
    int hit_cooldown_ = 0;
    SacrificeTimer sacrifice_timer_;
    int remaining_blood_ = 4;
    bool has_died_ = false, swimming_ = false, bounced_ = false;
};

}  // namespace plumbline::engine
