// The megamouth (`oJaws`) patrols its lake, and chases a swimming player at any distance. Only its head can
// be hit. Its position is that of the head, and shifts by 48 px when it turns.
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/fish.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Megamouth : Fish {
    static constexpr std::array statuses{Status::idle, Status::attacking, Status::pausing, Status::turning};
    static constexpr int body_length = 48;

    int bubble_timer = 0;

    void on_create(Game& /*game*/) {
        bounds = {0, 0, body_length, 32};
        heading = angle_left;
        hp = 40;
        is_carriable = false;
    }

    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, body_length, body_length)) return;
        if (!game.has_instance_at(oWater, x + 8, y + 16)) --hp;
        if (hp < 1) handle_death(game);
        if (status == Status::idle) {
            update_idle(game);
        } else if (status == Status::attacking && is_valid_target(game.get_player())) {
            chase_player(game);
        } else if (status == Status::attacking || (status == Status::pausing && tick_status_timer())) {
            status = Status::idle;
            heading = is_heading_left() ? angle_left : angle_right;
        }
        if (bubble_timer-- == 0) {
            game.create_instance(oBubble, x, y + 16);
            bubble_timer = 40;
        }
        if (sprite == sJawsLeft) bounds = {0, 0, 16 + body_length, 32};
        if (sprite == sJawsRight) bounds = {-body_length, 0, 16, 32};
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite != sJawsTurnL && sprite != sJawsTurnR) return;
        if (sprite == sJawsTurnR) x += body_length;
        switch_sprite(sprite == sJawsTurnL ? sJawsLeft : sJawsRight);
        status = Status::pausing;
        status_timer = 40;
    }

    /// The sprite is only the head. The body shows wounds below 20 and below 10 hp.
    void draw(const Game& /*game*/, Canvas& canvas) const {
        constexpr std::array left_bodies{sJawsBody1L, sJawsBody2L, sJawsBody3L};
        constexpr std::array right_bodies{sJawsBody1R, sJawsBody2R, sJawsBody3R};
        const std::size_t wound_index = hp < 10 ? 2 : hp < 20 ? 1 : 0;
        canvas.draw_instance(*this);
        if (sprite == sJawsLeft) canvas.draw_sprite(left_bodies[wound_index], 0, x + cell_size, y);
        if (sprite == sJawsRight) canvas.draw_sprite(right_bodies[wound_index], 0, x - body_length, y);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Fish>(this), bubble_timer); }

private:
    bool is_span_clear(const Game& game, int left_offset, int right_offset) const {
        return !game.has_instance_in(oSolid, make_rectangle(x + left_offset, y, x + right_offset, y + 32));
    }

    void start_turn(Side side) {
        status = Status::turning;
        frame = 0;
        heading = side == Side::left ? angle_left : angle_right;
        switch_sprite(side == Side::left ? sJawsTurnL : sJawsTurnR);
        if (side == Side::left) x -= body_length;
    }

    void update_idle(const Game& game) {
        const bool right = heading == angle_right;
        if (is_open_water_at(game, right ? x + 18 : x - 2, y + 16)) {
            move_with_collisions(game, right ? 2 : -2, 0);
        } else if (right ? is_span_clear(game, -32, 0) : is_span_clear(game, 16, body_length)) {
            start_turn(select_left_if(right));
        }
        if (!is_touching_floor(game, 2)) y += 1;
        if (is_valid_target(game.get_player())) status = Status::attacking;
    }

    void chase_player(const Game& game) {
        constexpr int speed = 3;
        const Player& player = game.get_player();
        if (sprite == sJawsLeft || sprite == sJawsRight)
            heading = compute_direction(player.x - (x + 8), player.y - 8 - (y + 16));
        if (player.x < x + 8) {
            if (sprite == sJawsRight && is_span_clear(game, -32, 0)) return start_turn(Side::left);
        } else if (sprite == sJawsLeft && !game.has_solid_at(x - 2, y + 16)) {
            return start_turn(Side::right);
        }
        const Rotation turn = make_rotation(heading);
        if (is_open_water_at(game, x + turn.cos, y - turn.sin))
            move_with_collisions(game, speed * turn.cos, -speed * turn.sin);
    }

    void handle_death(Game& game) {
        spawn_blood_and_bones(game, *this, 22, 4, 14);
        for (int i = 0; i < 4; ++i)
            launch_drop(game, game.create_instance<MovingInstance>(oCrate, x + 16, y + 16));
        kill_enemy(game);
    }
};

}  // namespace

const EventTable event_tables::megamouth = make_event_table<Megamouth>();

}  // namespace plumbline::engine
