// The spider hangs from a ceiling, drops when the player passes below, and then jumps toward the player.
#include "rules/creatures/enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

constexpr int spider_detection_range = 90;

struct HangingSpider : Enemy {
    static constexpr std::array statuses{Status::idle};

    void on_create(Game& /*game*/) { frame_speed = 0.4_gm; }

    Sleep on_step(Game& game) {
        if (!is_in_view(game)) return Sleep::until_in_view;
        if (hp < 1 || game.has_solid_at(x + 8, y + 4)) {
            emit_blood(game, 3);
            kill_enemy(game);
        } else if (!game.has_solid_at(x, y - 16) || is_above_player(game.get_player())) {
            game.create_instance<Enemy>(oSpider, x, y).hp = hp;
            game.destroy_instance(*this);
        }
        return Sleep::none;
    }

private:
    bool is_above_player(const Player& player) const {
        return player.y > y && abs(player.x - (x + 8)) < 8 &&
               compute_box_distance(*this, player) < spider_detection_range;
    }
};

struct Spider : Enemy {
    static constexpr std::array statuses{Status::idle, Status::hopping, Status::pausing, Status::unused,
                                         Status::drowning};
    using HopAlarm = Alarm<0>;
    using DrownedAlarm = Alarm<1>;

    void on_create(Game& /*game*/) {
        bounds = {1, 5, 15, 16};
        gravity = air_gravity = 0.2_gm;
        frame_speed = 0.4_gm;
    }

    void on_step(Game& game) {
        if (apply_hazards_and_move(game)) update_movement(game);
        if (status != Status::drowning && game.has_instance_at(oWater, x + 8, y + 8)) start_drowning(game);
    }

    void on_alarm(Game& game, DrownedAlarm) { game.destroy_instance(*this); }
    void on_alarm(Game& game, HopAlarm) {
        status = Status::hopping;
        if (is_touching_floor(game)) start_jump(game, x);
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite == sSpiderFlip) switch_sprite(sSpider);
    }

private:
    void update_movement(Game& game) {
        apply_gravity();
        destroy_if_dead(game);
        // Quirk: the velocity points into the wall, whereas that of a frog points away.
        if (is_touching_wall(game, Side::right)) x_vel = 1;
        if (is_touching_wall(game, Side::left)) x_vel = -1;
        update_status(game);
        if (is_touching_ceiling(game)) y_vel = 1;
    }

    void update_status(Game& game) {
        switch (status) {
            case Status::idle:
                game.set_alarm(*this, HopAlarm{}, game.random.next_int(5, 20));
                status = Status::pausing;
                break;
            case Status::pausing:
                if (is_touching_floor(game)) x_vel = 0;
                break;
            case Status::hopping:
                if (compute_box_distance(*this, game.get_player()) >= spider_detection_range) {
                    status = Status::idle;
                } else if (is_touching_floor(game)) {
                    continue_jumping(game);
                }
                break;
            default:
                if (status != Status::drowning) status = Status::idle;
        }
    }

    void start_jump(Game& game, Real from_x) {
        y_vel = -game.random.next_int(2, 5);
        x_vel = game.get_player().x < from_x ? -2.5_gm : 2.5_gm;
    }

    void continue_jumping(Game& game) {
        start_jump(game, x + 8);
        if (!game.random.roll_one_in(4)) return;
        status = Status::idle;
        clear_velocity();
    }

    void start_drowning(Game& game) {
        status = Status::drowning;
        switch_sprite(sSpiderDrowning);
        game.set_alarm(*this, DrownedAlarm{}, 30);
        x_vel = 0;
        y_vel = 0.2_gm;
        game.create_instance(oSplash, x + 8, y);
    }
};

}  // namespace

const EventTable event_tables::hanging_spider = make_event_table<HangingSpider>();
const EventTable event_tables::spider = make_event_table<Spider>();

}  // namespace plumbline::engine
