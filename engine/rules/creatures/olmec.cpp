// Olmec is a moving solid that jumps above the player and slams down, destroying the floor until he falls
// into the lava. In the intro, the view follows him while he breaks his casing and attacks the worshippers.
#include "rules/creatures/olmec_lair.hpp"
#include "rules/creatures/psychic.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"

namespace plumbline::engine {
namespace {

struct Olmec : MovingSolid {
    /// The values are the status numbers in a trace.
    enum class Phase : std::int8_t {
        intro = -2,
        off_screen = -1,
        idle = 0,
        jumping = 1,
        airborne = 2,
        drowning = 4,
        hovering = 5,
        slamming = 6,
        spawning = 7,
    };
    /// The alarms of the intro.
    using RightCrackAlarm = Alarm<1>;
    using LeftCrackAlarm = Alarm<2>;
    using CasingAlarm = Alarm<3>;
    using FirstLeapAlarm = Alarm<4>;
    using FightAlarm = Alarm<5>;
    using CavemenFleeAlarm = Alarm<6>;

    static constexpr int size = 64, intro_interval = 50;
    static constexpr Real default_gravity = 0.2_gm, x_acceleration = 0.25_gm;

    Alarms alarms{};
    Phase phase = Phase::off_screen;
    Real gravity = default_gravity;
    int phase_timer = 0;
    bool faces_right = false;  ///< Affects only the trace.
    bool is_carrying_player = false, is_accelerating = false, has_slammed = false;

    void on_create(Game& game) {
        bounds = {2, 0, size - 2, size};
        unbreakable = true;
        frame_speed = 0.4_gm;
        faces_right = game.random.next_int(0, 1) == 1;
        game.view.horizontal_border = game.view.vertical_border = 0;
        game.view.y = 400;
        game.view.target = oOlmec;
    }

    void on_step(Game& game) {
        Player& player = game.get_player();
        if (is_carrying_player ||
            game.has_instance_in(oPlayer1, make_rectangle(x - 1, y, x + size + 2, y + size - 2))) {
            player.x += x_vel;
            player.y += y_vel;
        }
        const bool grounded = update_physics(game);
        if (game.has_instance_at(oLava, x, y + size)) phase = Phase::drowning;
        if (game.has_instance_at(oLava, x, y - 2)) {
            notify_olmec_death(game);
            ++game.run.statistics.kill_count;
            game.destroy_instance(*this);
        }
        is_carrying_player = game.has_instance_in(oPlayer1, make_rectangle(x, y - 2, x + size, y + size));
        update_phase(game, grounded);
        if (destroyed) return;
        if (has_other_solid_in(game, get_ceiling_probe())) y_vel = 1;
        if (has_other_solid_in(game, get_side_probe(Side::left)) ||
            has_other_solid_in(game, get_side_probe(Side::right)))
            x_vel = -x_vel;
        if (has_other_solid_in(game, get_side_probe(Side::left, 0) | get_side_probe(Side::right, 0)))
            game.set_position(*this, x, y - 2);
    }

    void on_alarm(Game& game, RightCrackAlarm) {
        crack_casing(game, sOlmecStart2, Side::right);
        interrupt_worshippers(game);
        game.set_alarm(*this, LeftCrackAlarm{}, intro_interval);
    }
    void on_alarm(Game& game, LeftCrackAlarm) {
        crack_casing(game, sOlmecStart3, Side::left);
        game.set_alarm(*this, CasingAlarm{}, intro_interval);
    }
    void on_alarm(Game& game, CasingAlarm) {
        break_casing(game);
        game.set_alarm(*this, FirstLeapAlarm{}, intro_interval);
    }
    void on_alarm(Game& game, FirstLeapAlarm) {
        is_accelerating = true;
        phase = Phase::jumping;
        game.set_alarm(*this, CavemenFleeAlarm{}, 20);
    }
    void on_alarm(Game& game, FightAlarm) { begin_fight(game); }
    void on_alarm(Game& game, CavemenFleeAlarm) { make_worshippers_flee(game); }

    void bind_variables(VariableBinder& variable) { variable("facing", faces_right); }

    void write_trace_fields(FieldWriter field) const {
        MovingSolid::write_trace_fields(field);
        field(Field::status, static_cast<int>(phase));
        field(Field::facing, faces_right);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<MovingSolid>(this), alarms, phase, gravity, phase_timer, faces_right,
                   is_carrying_player, is_accelerating, has_slammed);
    }

private:
    /// Quirk: this movement is in addition to that of every moving solid. Returns whether Olmec is on the
    /// floor.
    bool update_physics(Game& game) {
        if (!is_zero_velocity(x_vel, y_vel)) game.move_terrain(*this, [&] { move_with_collisions(game); });
        if (y_vel < 6) y_vel += gravity;
        if (has_other_solid_in(game, get_ceiling_probe())) {
            game.create_instance(oOlmecSlam, x, y - 16);
            game.set_position(*this, x, y + 1);
            if (y_vel < 0) rebound_from_ceiling();
        }
        for (const Side side : {Side::left, Side::right}) {
            if (!has_other_solid_in(game, get_side_probe(side))) continue;
            game.set_position(*this, x - sign(side), y);
            x_vel = 0;
        }
        return has_other_solid_in(game, get_floor_probe());
    }

    void update_phase(Game& game, bool grounded) {
        if (grounded && phase <= Phase::idle) y_vel = 0;
        switch (phase) {
            case Phase::off_screen: return pan_view(game);
            case Phase::intro: return;
            case Phase::idle:
                is_accelerating = true;
                phase_timer = std::max(phase_timer - 1, 0);
                if (phase_timer == 0) phase = Phase::jumping;
                return;
            case Phase::jumping: return update_jump(grounded);
            case Phase::airborne:
                return grounded ? handle_landing(game.random.next_int(40, 100))
                                : update_airborne(game.get_player());
            case Phase::hovering: return update_hover();
            case Phase::slamming: return update_slam(game, grounded);
            case Phase::spawning: return spawn_yellow_balls(game);
            case Phase::drowning:
                x_vel = gravity = 0;
                y_vel = 0.1_gm;
                game.shake.extend_duration(10);
        }
    }

    void pan_view(Game& game) {
        if (game.view.x < 176) {
            game.view.x += 2;
            return;
        }
        phase = Phase::intro;
        game.set_alarm(*this, RightCrackAlarm{}, 100);
    }

    void crack_casing(Game& game, Sprite cracked_sprite, Side side) {
        game.set_sprite(*this, cracked_sprite);
        const Real left = side == Side::left ? x : x + size / 2;
        for (int i = 0; i < 6; ++i) {
            auto& debris = create_in_area<MovingInstance>(game, oOlmecDebris, left, y, size / 2, size / 2);
            debris.x_vel = game.random.next_int(1, 4) * sign(side);
            debris.y_vel = -game.random.next_int(1, 3);
        }
    }

    void break_casing(Game& game) {
        game.set_sprite(*this, sOlmec);
        for (int i = 0; i < 12; ++i) {
            auto& debris =
                create_in_area<MovingInstance>(game, oOlmecDebris, x, y + size / 2, size, size / 2);
            debris.x_vel = game.random.next_difference(1, 4);
            debris.y_vel = -game.random.next_int(1, 3);
        }
    }

    void begin_fight(Game& game) {
        View& view = game.view;
        view.horizontal_border = View::default_horizontal_border;
        view.vertical_border = 64;
        view.x = 0;
        view.target = oPlayer1;
        game.get_player().active = true;
        phase = Phase::idle;
        phase_timer = 100;
    }

    void update_jump(bool grounded) {
        if (grounded) {
            y_vel = -4;
        } else {
            phase = Phase::airborne;
            phase_timer = 10;
        }
    }

    void handle_landing(int idle_duration) {
        phase = Phase::idle;
        x_vel = y_vel = 0;
        phase_timer = idle_duration;
    }

    /// Rises vertically for 10 steps, then accelerates and decelerates toward the player, and hovers once
    /// above the player.
    void update_airborne(const Player& player) {
        if (phase_timer == 0) {
            update_x_velocity();
        } else if (--phase_timer == 0) {
            x_vel = player.x < x ? -x_acceleration : player.x > x + size ? x_acceleration : 0;
        }
        const bool over_player = player.y > y && abs(player.x - (x + size / 2)) < size / 2 && x_vel > -1;
        if (!over_player && (player.active || y_vel < 0)) return;
        phase = Phase::hovering;
        x_vel = y_vel = gravity = 0;
        phase_timer = 20;
    }

    void update_x_velocity() {
        const Real change = is_accelerating ? x_acceleration : -x_acceleration;
        if (x_vel < 0) x_vel -= change;
        if (x_vel > 0) x_vel += change;
        if (abs(x_vel) >= 2) is_accelerating = !is_accelerating;
    }

    void update_hover() {
        if (phase_timer > 0) {
            --phase_timer;
            return;
        }
        phase = Phase::slamming;
        y_vel = 5;
        gravity = default_gravity;
        has_slammed = false;
    }

    /// Destroys the first blocks that Olmec lands on, and stops on the next. Then enters the spawning phase
    /// with probability 1/2.
    void update_slam(Game& game, bool grounded) {
        is_carrying_player = false;
        if (!grounded) return;
        if (!has_slammed) {
            has_slammed = true;
            game.create_instance(oOlmecSlam, x, y + size);
            return game.shake.extend_duration(5);
        }
        handle_landing(60);
        const bool is_fight_active = game.get_player().active;
        if (!game.random.roll_one_in(2) && is_fight_active) phase = Phase::spawning;
        if (!is_fight_active) game.set_alarm(*this, FightAlarm{}, intro_interval);
    }

    void spawn_yellow_balls(Game& game) {
        spawn_psychic_particles(game, oPsychicCreate2, x + size / 2, y + 14);
        for (int i = 0; i < 3; ++i) game.create_instance(oYellowBall, x + size / 2, y + 16);
        phase = Phase::idle;
    }
};

/// Exists for one step and destroys every solid that it overlaps, including unbreakable ones.
struct OlmecSlam : ExtendedInstance {
    static constexpr ObjectSet collision_targets = get_family(oSolid);

    using ExpiryAlarm = Alarm<0>;

    void on_create(Game& game) { game.set_alarm(*this, ExpiryAlarm{}, 1); }
    void on_alarm(Game& game, ExpiryAlarm) { game.destroy_instance(*this); }
    static void on_collision(Game& game, Instance& block) {
        instance_cast<Solid>(block).leaves_no_rubble = false;
        remove_fringe(game, block);
        game.destroy_instance(block);
    }
};

/// A projectile that becomes a small enemy when it hits a solid.
struct YellowBall : MovingInstance {
    using TrailAlarm = Alarm<1>;

    void on_create(Game& game) {
        y_vel = -(game.random.next_real(3) + 4);
        x_vel = game.random.next_int(2, 5);
        if (game.random.roll_one_in(2)) x_vel = -x_vel;
        game.set_alarm(*this, TrailAlarm{}, 1);
    }

    void on_step(Game& game) {
        x += x_vel;
        y += y_vel;
        const Box hit_box = make_square(x, y, 8);
        if (game.has_instance_in(oSolid, hit_box) && !game.has_instance_in(oOlmec, hit_box))
            spawn_enemy(game);
        if (y_vel < 6) y_vel += 0.15_gm;
    }

    void on_alarm(Game& game, TrailAlarm alarm) {
        emit_trail_particle(game, oYellowTrail, *this);
        game.set_alarm(*this, alarm, 4);
    }

    void on_outside_room(Game& game) { game.destroy_instance(*this); }

private:
    void spawn_enemy(Game& game) {
        constexpr std::array enemy_objects{oBat, oSpider, oSnake, oFrog, oFireFrog};
        const std::size_t choice_count =
            game.random.roll_one_in(2) ? enemy_objects.size() - 1 : enemy_objects.size();
        game.create_instance(game.random.pick_element(std::span{enemy_objects}.first(choice_count)),
                             x - x_vel - 8, y - y_vel - 8);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::olmec = make_event_table<Olmec>();
const EventTable event_tables::olmec_slam = make_event_table<OlmecSlam>();
const EventTable event_tables::yellow_ball = make_event_table<YellowBall>();

}  // namespace plumbline::engine
