// The skeleton idles for 20 steps and then walks. It turns at walls, but not at ledges.
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Skeleton : WalkingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking};

    void on_create(Game& game) {
        x_vel = 0;
        is_bloodless = true;
        status_timer = 20;
        facing = select_left_if(game.has_player() && game.get_player().x < x + 8);
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        apply_gravity();
        if (hp < 1 || is_inside_block(game)) {
            spawn_bones_and_skull(game, x + 8, y + 8);
            kill_enemy(game);
        }
        stop_on_floor(game);
        if (status == Status::walking) {
            update_walking(game);
        } else if (status == Status::idle && tick_idle_timer()) {
            status = Status::walking;
        }
        move_up_out_of_solid(game);
        if (status != Status::stunned)
            switch_sprite(status == Status::walking ? sSkeletonWalkLeft : sSkeletonLeft);
        return Sleep::none;
    }

private:
    void update_walking(const Game& game) {
        const bool is_between_walls =
            is_touching_wall(game, Side::left, 4) && is_touching_wall(game, Side::right, 4);
        if (!is_between_walls && is_touching_either_wall(game)) reverse_facing();
        x_vel = sign(facing);
    }
};

}  // namespace

const EventTable event_tables::skeleton = make_event_table<Skeleton>();

}  // namespace plumbline::engine
