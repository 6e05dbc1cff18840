// The vampire runs and jumps toward the player, becomes a bat to reach the player, and gains hp from blood.
#include "rules/creatures/bat_flight.hpp"
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Vampire : StunnableEnemy {
    static constexpr std::array statuses{Status::idle,    Status::walking,  Status::attacking,
                                         Status::unused,  Status::airborne, Status::hopping,
                                         Status::hanging, Status::flying};
    static constexpr ObjectSet collision_targets = get_family(oBlood);
    static constexpr int detection_range = 96;

    void on_create(Game& /*game*/) {
        hp = 6;
        damage_response = DamageResponse::undead;
        is_bloodless = true;
        stun_duration = 60;
        gravity = air_gravity = 0.2_gm;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        if (status == Status::stunned) gravity = 0.6_gm;
        const Contacts touching = find_contacts(game);
        if (!held && status != Status::hanging && status != Status::flying) apply_gravity();
        if (is_crushed(game)) {
            game.create_instance(oSmokePuff, x + 8, y + 8);
            game.destroy_instance(*this);
        }
        stop_on_floor(game);
        mark_dead_if_no_hp();
        tick_burn_timer(game, burning_steps, x + 4, y + 4, 8, 8);  // In addition to `apply_hazards`.
        update_status(game, touching);
        update_incapacitated_body(touching);
        apply_walking_friction();
        update_sprite();
        return Sleep::none;
    }

    void on_collision(Game& game, Instance& blood) {
        ++hp;
        game.destroy_instance(blood);
    }

private:
    bool is_in_water(const Game& game) const { return game.has_instance_at(oWater, x + 8, y + 8); }

    void update_status(Game& game, Contacts touching) {
        const Player& player = game.get_player();
        const Real distance = compute_box_distance(*this, player.x - 8, player.y - 8);
        switch (status) {
            case Status::idle:
                has_bounced = false;
                update_idle_with_hop(game, touching);
                if (distance >= detection_range) break;
                if (player.x != x + 8) facing = select_left_if(player.x < x + 8);
                status = Status::attacking;
                break;
            case Status::walking:
                walk_fast_on_floor(game, touching);
                if (distance < detection_range) status = Status::attacking;
                break;
            case Status::attacking: update_charge(game, touching); break;
            case Status::hopping: update_jump(game, touching); break;
            case Status::airborne: update_airborne(game, touching); break;
            case Status::hanging:
                clear_velocity();
                if (should_leave_ceiling(game, *this, distance)) status = Status::flying;
                break;
            case Status::flying: update_flying(game, touching, distance); break;
            case Status::stunned: update_stunned(game, touching); break;
            default: handle_death(game);
        }
    }

    /// Jumps at a wall or a gap, and starts to fly when the player is above.
    void update_charge(const Game& game, Contacts touching) {
        const Player& player = game.get_player();
        frame_speed = 1;
        const bool wall_ahead = is_touching_wall(game, facing, 4);
        if (wall_ahead && touching.top) {
            reverse_facing();
        } else if (wall_ahead || !game.has_solid_at(x + 8 * sign(facing), y + 16)) {
            status = Status::hopping;
        }
        if (abs(player.x - x) < 32 && player.y < y + 8 && !is_in_water(game)) status = Status::flying;
        x_vel = 4 * sign(facing);
    }

    void update_jump(Game& game, Contacts touching) {
        if (touching.bottom) {
            y_vel = -game.random.next_int(3, 6);
        } else {
            status = Status::airborne;
        }
    }

    void update_airborne(Game& game, Contacts touching) {
        if (touching.has_wall_on(facing)) {
            reverse_facing();
            x_vel = -x_vel;
        } else if (touching.bottom) {
            status = Status::idle;
            clear_velocity();
            status_timer = game.random.next_int(40, 100);
        } else if (!is_in_water(game) &&
                   (game.random.roll_one_in(100) || game.has_instance_at(oWater, x + 8, y + 24))) {
            status = Status::flying;
        }
    }

    void update_flying(const Game& game, Contacts touching, Real distance) {
        clear_velocity();
        if (!is_bat_target(game.get_player())) return fly_to_ceiling(game, *this, 1);
        fly_toward_player(game, *this, distance, 2);
        facing = select_left_if(game.get_player().x < x + 8);
        if (touching.bottom || game.has_instance_at(oWater, x, y)) status = Status::idle;
    }

    void update_stunned(Game& game, Contacts touching) {
        if (!touching.bottom)
            set_stunned_sprite({sVampireStunL, sVampireBounceL, sVampireFallL, sVampireDieLL, sVampireDieLR});
        if (tick_stun_recovery(game, touching.bottom)) recover_from_stun(game);
    }

    void handle_death(Game& game) {
        spawn_bones_and_skull(game, x + 8, y + 8);
        create_free_item(game, oCapePickup, x + 8, y + 8);
        kill_enemy(game);
    }

    void update_sprite() {
        if (held) {
            switch_sprite(hp > 0 ? sVampireHeldL : sVampireDHeldL);
        } else if (status == Status::hanging || status == Status::flying) {
            switch_sprite(status == Status::hanging ? sVampireBatHang : sVampireBatLeft);
        } else if (!is_incapacitated()) {
            switch_sprite(status == Status::airborne ? sVampireJumpL
                          : x_vel != 0               ? sVampireRunL
                                                     : sVampireLeft);
        }
    }
};

}  // namespace

const EventTable event_tables::vampire = make_event_table<Vampire>();

}  // namespace plumbline::engine
