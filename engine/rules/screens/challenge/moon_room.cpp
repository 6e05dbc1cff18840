// The Moon room: the player has one minute to hit flying targets.
#include "gm/trigonometry.hpp"
#include "rules/creatures/player_damage.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/challenge/challenge_room.hpp"

namespace plumbline::engine {
namespace {

constexpr int near_lane_x = 160, middle_lane_x = 208, far_lane_x = 256;

struct MoonRoom : ChallengeRoom {
    using StartAlarm = Alarm<0>;
    using ResultAlarm = Alarm<10>;
    using TimerAlarm = Alarm<11>;
    static constexpr int duration_seconds = 60;

    int remaining_seconds = duration_seconds;  ///< Negative after the challenge.

    bool is_in_final_phase() const { return remaining_seconds <= 20; }

    void end_challenge(Game& game) {
        submit_score(game, game.program.challenge_scores.moon);
        remaining_seconds = -1;
        game.set_alarm(*this, ResultAlarm{}, steps_per_second);
    }

    void on_create(Game& game) {
        ChallengeRoom::on_create(game);
        game.run.arrows = 100;
        game.set_alarm(*this, StartAlarm{}, start_delay);
    }

    void draw(const Game& game, Canvas& canvas) const {
        draw_status(game, canvas, {sHoopsIcon, score}, {sTimerIcon, remaining_seconds},
                    texts::moon_countdown);
    }

    using ChallengeRoom::on_alarm;
    void on_alarm(Game& game, LastCountdownAlarm alarm) {
        ChallengeRoom::on_alarm(game, alarm);
        game.create_instance(oBatTarget, near_lane_x, -16);
        game.create_instance(oBatTarget, middle_lane_x, -64);
        game.create_instance(oBatTarget, far_lane_x, -128);
    }
    void on_alarm(Game& game, StartAlarm) {
        if (remaining_seconds == duration_seconds) game.set_alarm(*this, TimerAlarm{}, 1);
    }
    void on_alarm(Game& game, TimerAlarm alarm) {
        if (--remaining_seconds != 0) return game.set_alarm(*this, alarm, steps_per_second);
        end_challenge(game);
        game.game_over.stage = GameOverStage::title;
        remove_targets(game);
        game.for_each_instance(oEntrance, [&](Instance& entrance) {
            game.create_instance(oXScores, entrance.x, entrance.y);
            game.destroy_instance(entrance);
        });
    }
    static void on_alarm(Game& game, ResultAlarm) { game.game_over.stage = GameOverStage::score; }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ChallengeRoom>(this), remaining_seconds);
    }

private:
    static void remove_targets(Game& game) {
        game.for_each_instance(oBatTarget, [&](Instance& target) {
            for (const int speed : {-1, 1})
                game.create_instance<MovingInstance>(oPoof, target.x + 8, target.y).y_vel = speed;
            game.destroy_instance(target);
        });
    }
};

MoonRoom& get_moon_room(Game& game) { return instance_cast<MoonRoom>(*game.find_first(oMoonRoom)); }

/// A bat, or in the final phase a UFO, that flies up and down. A new target replaces one that is hit.
struct FlyingTarget : Instance {
    static constexpr ObjectSet collision_targets = get_family(oArrow);
    static constexpr int top_y = 64, bottom_y = 160;

    Real lane_x, sway_radians;
    int speed = 1;  ///< In pixels per step. It is also the score for a hit.
    bool is_rising = false;

    void on_create(Game& game) {
        lane_x = x;
        speed = x == far_lane_x ? 4 : x == middle_lane_x ? 2 : 1;
        if (!get_moon_room(game).is_in_final_phase()) return;
        speed += 2;
        switch_sprite(sUFO);
    }

    void on_step(Game& game) {
        y += is_rising ? -speed : speed;
        is_rising = is_rising ? y > top_y : y >= bottom_y;
        if (!get_moon_room(game).is_in_final_phase() || y <= top_y) return;
        x = lane_x - abs(compute_sine(sway_radians) * 32);
        sway_radians += 0.01_gm;
    }

    void on_collision(Game& game, Instance& arrow) {
        game.destroy_instance(arrow);
        score_and_replace(game, lane_x);
        if (sprite == sUFO) {
            game.create_instance(oUFOCrash, x, y);
        } else {
            spawn_detritus(game, oBlood, x + 8, y + 8, 3);
        }
    }

    // Quirk: a stomp does not reset the fall timer, and the next target takes its lane from the swayed x.
    void on_player_collision(Game& game, Player& player) {
        if (abs(player.x - (x + 8)) > 12) return;
        if (can_stomp(player) && player.y < y + 8) {
            const int fall_steps = player.fall_steps;
            apply_stomp_bounce(player);
            player.fall_steps = fall_steps;
            score_and_replace(game, x);
            spawn_detritus(game, oBlood, x + 8, y + 8, 3);
        } else if (player.invincible_steps == 0) {
            knock_player_back(player, *this);
            Player::apply_damage(game, 1);
            spawn_detritus(game, oBlood, x + 4, y + 4, 1);
        }
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), lane_x, sway_radians, speed, is_rising);
    }

private:
    void score_and_replace(Game& game, Real next_lane_x) {
        get_moon_room(game).score += speed;
        game.create_instance(oBatTarget, next_lane_x, -64);
        game.destroy_instance(*this);
    }
};

}  // namespace

void end_moon_challenge(Game& game) { get_moon_room(game).end_challenge(game); }

const EventTable event_tables::moon_room = make_event_table<MoonRoom>();
const EventTable event_tables::flying_target = make_event_table<FlyingTarget>();

}  // namespace plumbline::engine
