// The snake walks back and forth, and turns at walls and ledges.
#include "rules/creatures/walking_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Snake : WalkingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking};

    void on_create(Game& /*game*/) { frame_speed = 0.4_gm; }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        apply_gravity();
        destroy_if_dead(game);
        stop_on_floor(game);
        if (status == Status::walking) {
            update_walking(game);
        } else if (status == Status::idle && tick_status_timer()) {
            start_walking(game);
        }
        move_up_out_of_solid(game);
        if (status == Status::stunned) return Sleep::none;
        frame_speed = x_vel == 0 ? 0.2_gm : 0.4_gm;
        switch_sprite(sSnakeWalkL);
        return Sleep::none;
    }

private:
    void update_walking(Game& game) {
        if (is_touching_either_wall(game)) reverse_facing();
        if (!has_ground_beside(game, facing)) reverse_facing();
        walk_slowly(game);
    }
};

}  // namespace

const EventTable event_tables::snake = make_event_table<Snake>();

}  // namespace plumbline::engine
