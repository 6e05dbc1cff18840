#pragma once

#include <algorithm>
#include <array>

#include "core/body.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/kali.hpp"

namespace plumbline::engine {

/// The state of an enemy. Its number in a trace depends on the enemy type: see `get_status_number`.
enum class Status : std::uint8_t {
    idle,
    walking,
    attacking,
    hopping,
    airborne,
    hanging,
    climbing,
    flying,
    pausing,
    turning,
    hunting,
    clinging,  ///< A monkey attached to the player.
    drowning,
    throwing,
    crawling,
    patrolling,
    following,
    unused,  ///< Placeholder for a status number that the game skips.
    // These statuses have the same number for every enemy type.
    digesting = 96,
    eating = 97,
    stunned = 98,
    dead = 99,
};

/// Returns the trace number of `status`: its index in `statuses`, or its fixed value from `digesting` up.
template <class Statuses>
constexpr int get_status_number(Status status, const Statuses& statuses) {
    if (status >= Status::digesting) return static_cast<int>(status);
    return static_cast<int>(std::ranges::find(statuses, status) - statuses.begin());
}

/// Selects the reaction of an enemy to a hit: see `Enemy::apply_damage_response`.
enum class DamageResponse : std::uint8_t {
    basic,         ///< Loses hp and is not stunned.
    undead,        ///< Stunned by thrown objects. Pottery, spears and spikes act as on `basic`.
    stunnable,     ///< Stunned by every hit.
    plant,         ///< As `stunnable`, except by bullets. Emits leaves instead of blood.
    shopkeeper,    ///< As `stunnable`, but a thrown object makes it attack instead.
    giant_spider,  ///< Ignores further hits for 10 steps.
    tomb_lord,     ///< Ignores further hits for 20 steps.
    alien_boss,    ///< Ignores hits during the hurt animation.
    explosive,
};

/// Properties of a whip, machete or mattock hit, on the backswing or the forward swing.
struct MeleeHit {
    int damage = 1;
    bool is_machete = false;
    bool pierces_fur = false;  ///< Damages a yeti.
};

constexpr MeleeHit get_melee_hit(const Instance& whip) {
    const bool machete = whip.object == oSlash || whip.object == oMachetePre;
    const bool mattock = whip.object == oMattockHit || whip.object == oMattockPre;
    return {machete || mattock ? 2 : 1, machete, machete || whip.object == oMattockHit};
}

/// The base of all enemies. The position is the top left corner of the sprite.
struct Enemy : CarriableBody {
    int hp = 1;
    Status status = Status::idle;
    Side facing = Side::left;
    DamageResponse damage_response = DamageResponse::basic;
    bool is_bloodless = false, swimming = false;
    bool can_fly = false;         ///< Does not trigger spring traps.
    bool is_carriable = true;     ///< Can be picked up while incapacitated.
    bool is_massive = false;      ///< Reduced bullet knockback, and no stun from a magma man.
    bool resists_stomps = false;  ///< Stomp damage rises at fall step 17, 33, ..., not at 16, 32, ...
    /// Quirk: a thawed caveman stays invincible permanently, because the game never decrements the variable.
    bool invincible = false;
    bool counts_as_kill = true;  ///< False if a trap or lava dealt the last hit.
    int status_timer = 0;        ///< Steps remaining in the current status.
    int burning_steps = 0;
    int stun_duration = 200;
    int favor = 1;  ///< Favor for a live sacrifice.
    Real air_gravity = 0.6_gm;

    Enemy() { heavy = true; }

    bool is_incapacitated() const { return status >= Status::stunned; }
    /// Returns whether a thrown item or body can damage this enemy.
    bool is_vulnerable_to_impact() const { return !invincible && object != oMagmaMan; }
    bool can_be_carried() const { return is_incapacitated() && is_carriable; }

    // ---- enemy_damage.cpp

    /// Applies a hit by a thrown item or body. A stunnable enemy ignores the hit if `was_incapacitated`.
    void apply_impact(Game& game, bool was_incapacitated);
    void apply_dice_impact(Game& game);
    void apply_pottery_impact(Game& game);
    void apply_bullet_hit(Game& game, Real speed);
    void apply_stun(int launch_speed, int duration);
    void apply_stun(int launch_speed) { apply_stun(launch_speed, stun_duration); }

    /// Applies a stomp if the player lands from above. Otherwise damages the player.
    void on_player_collision(Game& game, Player& player);
    void on_whip_collision(Game& game, const Instance& whip);

    void emit_blood(Game& game, Real from_x, Real from_y, int drop_count) const;
    void emit_blood(Game& game, int drop_count) const { emit_blood(game, x + 8, y + 8, drop_count); }
    /// Emits one drop of blood for a melee or bullet hit. An enemy with negative hp emits at most four.
    void emit_wound_blood(Game& game);

    // ---- enemy.cpp

    void on_outside_room(Game& game) { game.destroy_instance(*this); }
    void on_destroy(Game& game) const;
    void draw(const Game& /*game*/, Canvas& canvas) const {
        canvas.draw_in_cell(*this, facing == Side::right);
    }
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<CarriableBody>(this), hp, status, facing, damage_response, is_bloodless, swimming,
                   can_fly, is_carriable, is_massive, resists_stomps, invincible, counts_as_kill,
                   status_timer, burning_steps, stun_duration, favor, air_gravity, default_depth,
                   hit_cooldown, remaining_blood_, sacrifice_timer_);
    }

protected:
    std::int16_t default_depth = 60;
    std::int16_t hit_cooldown = 0;  ///< Steps until a large enemy accepts the next hit.

    /// Decrements `status_timer`. Returns true if the timer was already 0.
    bool tick_status_timer() {
        if (status_timer <= 0) return true;
        --status_timer;
        return false;
    }
    void randomize_facing(Game& game) { facing = select_left_if(game.random.next_int(0, 1) == 0); }
    /// Sets `y_vel` to 0 on a floor, unless the enemy is stunned.
    void stop_on_floor(const Game& game) {
        if (status != Status::stunned && is_touching_floor(game)) y_vel = 0;
    }
    bool is_in_view(const Game& game) const { return game.view.contains_instance(*this, 20, 4); }
    bool is_inside_block(const Game& game) const { return game.has_solid_at(x + 8, y + 8); }

    /// Applies carrying, water, fire, lava, spears, spikes and Kali's altar. Returns false, with no effect,
    /// if the enemy is out of view.
    bool apply_hazards(Game& game);
    /// Calls `apply_hazards`, and then moves the enemy if it is still in view. Returns whether it moved.
    bool apply_hazards_and_move(Game& game);
    void apply_gravity(int terminal_speed = 10) { y_vel = clamp_to_max(y_vel + gravity, terminal_speed); }
    /// Enters the idle status for 20 to 50 steps.
    void start_idling(Game& game);

    /// Adds the kill to the statistics of the run, if `counts_as_kill`.
    void record_kill(Game& game) const {
        if (counts_as_kill) game.run.record_kill(object);
    }
    void kill_enemy(Game& game) {
        record_kill(game);
        game.destroy_instance(*this);
    }
    /// Destroys an enemy that leaves no body, if its hp is 0 or less or it is inside a block.
    void destroy_if_dead(Game& game);
    void emit_leaves(Game& game, int leaf_count) const;

    /// Returns whether the player is airborne, not swimming, and less than `max_depth` pixels below the top
    /// of the enemy.
    bool is_stomped_by(const Player& player, int max_depth) const;
    /// Bounces the player and returns the stomp damage, which rises with fall time and triples with spike
    /// shoes.
    int bounce_player(const Game& game, Player& player) const;
    /// Subtracts the stomp damage from `hp`. Spike shoes also create blood.
    void apply_stomp_damage(Game& game, Player& player);

private:
    void follow_carrier(Game& game);
    void apply_water(Game& game);
    void apply_fire_and_lava(Game& game);
    void apply_spear_damage(Game& game);
    void apply_spike_damage(Game& game);
    void update_sacrifice(Game& game);
    void hit_other_enemy(Game& game);

    template <class EmitBlood>
    void apply_damage_response(Game& game, DamageResponse response, bool was_incapacitated,
                               EmitBlood emit_blood_at);
    void explode_ufo(Game& game);
    void emit_blood_from_center(Game& game, int drop_count) const;
    bool is_stunned_by_traps() const {
        return damage_response >= DamageResponse::stunnable && damage_response <= DamageResponse::shopkeeper;
    }

    std::int8_t remaining_blood_ = 4;
    SacrificeTimer sacrifice_timer_;
};

}  // namespace plumbline::engine
