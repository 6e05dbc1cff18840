// The scarab is a treasure in dark levels. It flies in random directions, or away from a nearby player.
#include "gm/trigonometry.hpp"
#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/treasure.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Scarab : Enemy {
    static constexpr std::array statuses{Status::idle};
    static constexpr int flee_range = 64, speed = 4;

    void on_create(Game& game) {
        bounds = {4, 4, 12, 12};
        frame_speed = 0.5_gm;
        is_bloodless = true;
        status_timer = game.random.next_int(10, 30);
    }

    /// Does not call `apply_hazards`.
    void on_step(Game& game) {
        if (!is_in_view(game)) return;
        move_with_collisions(game);
        if (hp < 1 || is_inside_block(game)) {
            emit_sparks(game, *this, 3);
            game.destroy_instance(*this);
        }
        if (status != Status::idle) return;
        x_vel = apply_drag(x_vel);
        y_vel = apply_drag(y_vel);
        if (x_vel == 0 && y_vel == 0 && status_timer > 0) --status_timer;
        if (status_timer == 0 && x_vel < 1 && y_vel < 1) choose_velocity(game);
        bounce_off_solids(game);
    }

    void on_player_collision(Game& game, Player& /*player*/) {
        add_pending_money(game, get_value(game.level.get_area()));
        game.run.level_summary.add_loot(object);
        game.destroy_instance(*this);
    }

    void on_destroy(Game& game) const {
        for (int i = 0; i < 3; ++i) create_in_area(game, oFlareSpark, x + 6, y + 6, 4, 4);
    }

    void bind_variables(VariableBinder& variable) { variable("counter", status_timer); }

private:
    static int get_value(Area area) {
        switch (area) {
            case Area::mines: return 4000;
            case Area::jungle: return 8000;
            case Area::temple: return 12000;
            default: throw_original_error("a scarab is collected in an area with no defined scarab value");
        }
    }

    static Real apply_drag(Real velocity) {
        if (velocity > 0) velocity -= 0.5_gm;
        if (velocity < 0) velocity += 0.5_gm;
        return abs(velocity) < 1 ? 0 : velocity;
    }

    void choose_velocity(Game& game) {
        const Real dx = game.get_player().x - (x + 8);
        const Real dy = game.get_player().y - (y + 8);
        const Rotation direction = make_rotation(hypot(dx, dy) < flee_range ? compute_direction(dx, dy) + 180
                                                                            : game.random.next_int(0, 360));
        x_vel = speed * direction.cos;
        y_vel = -speed * direction.sin;
        status_timer = game.random.next_int(10, 30);
    }

    void bounce_off_solids(const Game& game) {
        if (x_vel > 0 && is_touching_wall(game, Side::right)) x_vel = -x_vel;
        if (x_vel < 0 && is_touching_wall(game, Side::left)) x_vel = -x_vel;
        if (y_vel < 0 && is_touching_ceiling(game)) y_vel = -y_vel;
        if (y_vel > 0 && is_touching_floor(game)) y_vel = -y_vel;
    }
};

}  // namespace

const EventTable event_tables::scarab = make_event_table<Scarab>();

}  // namespace plumbline::engine
