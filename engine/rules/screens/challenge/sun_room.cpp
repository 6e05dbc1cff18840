// The Sun room: the player scores a point for each second in which he and the damsel survive.
#include "rules/creatures/enemy.hpp"
#include "rules/items/bomb.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/challenge/challenge_room.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

/// Returns the number of steps between two hazards, or between two arrows of a repeater.
int roll_hazard_interval(Game& game) { return game.random.next_int(100, 200); }

struct SunRoom : ChallengeRoom {
    using HazardAlarm = Alarm<0>;
    using ScoreAlarm = Alarm<11>;
    static constexpr int hazard_y = 32;

    void on_create(Game& game) {
        ChallengeRoom::on_create(game);
        game.set_alarm(*this, HazardAlarm{}, start_delay + roll_hazard_interval(game));
        game.set_alarm(*this, ScoreAlarm{}, start_delay);
    }

    void draw(const Game& game, Canvas& canvas) const {
        draw_status(game, canvas, {sHeart, game.run.life}, {sDamselIcon, score}, texts::sun_countdown);
    }

    using ChallengeRoom::on_alarm;
    /// The next hazard waits while a solid is under the ceiling above the player.
    void on_alarm(Game& game, HazardAlarm alarm) {
        const Player& player = game.get_player();
        if (player.dead) return;
        const Real hazard_x = player.x < 40 ? Real{40} : clamp_to_max(player.x, 280);
        if (game.has_solid_at(hazard_x, hazard_y)) return game.set_alarm(*this, alarm, 1);
        create_hazard(game, hazard_x);
        game.set_alarm(*this, alarm, roll_hazard_interval(game));
    }
    void on_alarm(Game& game, ScoreAlarm alarm) {
        if (game.get_player().dead) return;
        score = std::min(score + 1, ChallengeScores::max_score);
        game.set_alarm(*this, alarm, steps_per_second);
    }

    static void on_step(Game& game) {
        if (game.game_over.stage != GameOverStage::hidden) return;
        const auto* damsel = instance_cast<Damsel>(game.find_first(oDamsel));
        if (damsel == nullptr || damsel->hp < 1) game.run.life = 0;
    }

private:
    void create_hazard(Game& game, Real bomb_x) const {
        constexpr int vampire_score = 50, ghost_score = 80, vampire_x = 152;
        if (score >= ghost_score) {
            if (game.find_first(oGhost) == nullptr)
                game.create_instance(oGhost, game.get_player().x > game.width / 2 ? -32 : game.width, 104);
        } else if (score >= vampire_score) {
            game.create_instance<Enemy>(oVampire, vampire_x, hazard_y).status = Status::flying;
            create_arrival_poofs(game, vampire_x + 8, hazard_y + 8);
        } else {
            game.create_instance<Bomb>(oBomb, bomb_x, hazard_y).light_fuse(game);
            create_arrival_poofs(game, bomb_x, hazard_y);
        }
    }

    static void create_arrival_poofs(Game& game, Real poof_x, Real poof_y) {
        for (const int speed : {-1, 1})
            game.create_instance<MovingInstance>(oPoof, poof_x, poof_y).x_vel = speed;
    }
};

/// An arrow trap that fires at random intervals while the player is alive.
struct ArrowRepeater : BuiltBlock {
    int reload_steps = 0;

    // Quirk: the game omits the upper bound of the random range, which then runs from 100 down to 1.
    void on_create(Game& game) { reload_steps = 200 + floor(game.random.next_real(-99)); }

    void on_step(Game& game) {
        if (reload_steps > 0) return void(--reload_steps);
        if (game.get_player().dead) return;
        const bool is_facing_right = object == oArrowRepeaterR;
        game.create_instance<MovingInstance>(oArrow, is_facing_right ? x + 18 : x - 2, y + 4).x_vel =
            is_facing_right ? 8 : -8;
        reload_steps = roll_hazard_interval(game);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<BuiltBlock>(this), reload_steps); }
};

}  // namespace

const EventTable event_tables::sun_room = make_event_table<SunRoom>();
const EventTable event_tables::arrow_repeater = make_event_table<ArrowRepeater>();

}  // namespace plumbline::engine
