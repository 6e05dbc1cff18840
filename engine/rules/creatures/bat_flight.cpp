#include "rules/creatures/bat_flight.hpp"

#include "gm/trigonometry.hpp"

namespace plumbline::engine {
namespace {

constexpr int angle_right = 0, angle_up = 90, angle_left = 180, angle_down = 270;

bool has_ceiling_above(const Game& game, const Enemy& enemy) {
    return game.has_solid_at(enemy.x + 8, enemy.y - 1);
}

void set_flight_velocity(Enemy& enemy, Real direction, int speed) {
    const Rotation turn = make_rotation(direction);
    enemy.x_vel = speed * turn.cos;
    enemy.y_vel = -speed * turn.sin;
}

Real get_direction_to_player(const Game& game, const Enemy& enemy) {
    const Player& player = game.get_player();
    const Real dx = player.x - (enemy.x + 8);
    const Real dy = player.y - (enemy.y + 8);
    if (abs(player.x - enemy.x) > 8 &&
        ((dy < 0 && enemy.is_touching_ceiling(game)) || (dy > 0 && enemy.is_touching_floor(game)))) {
        return dx < 0 ? angle_left : angle_right;
    }
    if (dx != 0 && enemy.is_touching_wall(game, select_left_if(dx < 0)))
        return dy < 0 ? angle_up : angle_down;
    return compute_direction(dx, dy);
}

}  // namespace

bool should_leave_ceiling(const Game& game, const Enemy& enemy, Real distance) {
    const Player& player = game.get_player();
    return is_bat_target(player) &&
           ((distance < 90 && player.y > enemy.y + 16) || !has_ceiling_above(game, enemy));
}

void fly_toward_player(const Game& game, Enemy& enemy, Real distance, int speed) {
    if (distance >= 160) return fly_to_ceiling(game, enemy, speed);
    if (game.has_instance_at(oWater, enemy.x, enemy.y + 12) && game.get_player().y >= enemy.y) return;
    const Real direction = get_direction_to_player(game, enemy);
    const bool is_diving =
        direction > angle_left && direction < 360 && game.has_instance_at(oWater, enemy.x + 8, enemy.y + 16);
    set_flight_velocity(enemy, is_diving ? angle_up : direction, speed);
}

void fly_to_ceiling(const Game& game, Enemy& enemy, int speed) {
    if (has_ceiling_above(game, enemy)) {
        enemy.status = Status::hanging;
    } else {
        set_flight_velocity(enemy, angle_up, speed);
    }
}

}  // namespace plumbline::engine
