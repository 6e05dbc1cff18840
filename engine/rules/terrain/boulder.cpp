// The boulder falls from the tiki head, rolls toward the player, and destroys breakable blocks in its path.
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"

namespace plumbline::engine {
namespace {

struct Boulder : MovingSolid {
    static constexpr ObjectSet collision_targets = get_family(oSolid);
    static constexpr int radius = 16, left_border_x = 16, right_border_x = 656;

    bool has_started_rolling = false;

    void on_create(Game& /*game*/) {
        bounds = {-14, -radius, 14, radius};
        unbreakable = true;
    }

    void on_step(Game& game) {
        game.move_terrain(*this, [&] {
            move_with_collisions(game);
            if (y_vel < 8) y_vel += 0.6_gm;
            rebound_from_border();
            if (y_vel < 0 && is_touching_ceiling(game)) rebound_from_ceiling();
            if (is_touching_floor(game)) update_rolling(game.get_player());
        });
        if (!game.has_solid_at(x, y + radius)) slide_off_edge(game);
        frame_speed = abs(x_vel) / 5;
        game.set_sprite(*this, x_vel == 0 ? sBoulder : x_vel < 0 ? sBoulderRotateL : sBoulderRotateR);
    }

    /// Each block reduces the speed by 0.1. The boulder moves up over a block whose top is below y + 13.
    void on_collision(Game& game, Instance& block) {
        if (instance_cast<Solid>(block).unbreakable || abs(x_vel) < 1) return rebound_from_wall();
        block.y > y + 13 ? game.set_position(*this, x, y - 1) : destroy_block(game, block);
        x_vel += x_vel > 0 ? -0.1_gm : 0.1_gm;
        if (abs(x_vel) < 1) x_vel = 0;
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<MovingSolid>(this), has_started_rolling);
    }

private:
    void rebound_from_border() {
        const bool into_left = x_vel < 0 && x - (radius + 1) <= left_border_x;
        const bool into_right = x_vel > 0 && x + (radius + 1) >= right_border_x;
        if (!into_left && !into_right) return;
        x += into_left ? 1 : -1;
        x_vel = -x_vel;
    }

    void update_rolling(const Player& player) {
        y_vel = y_vel > 3 ? -y_vel * 0.3_gm : 0;
        x_vel *= 0.99_gm;
        if (!has_started_rolling) x_vel = player.x < x ? -4.5_gm : 4.5_gm;
        has_started_rolling = true;
        if (abs(x_vel) < 0.5_gm) x_vel = 0;
    }

    void slide_off_edge(Game& game) {
        const auto has_solid_at = [&](int offset) {
            const Box side_box = make_rectangle(x + offset, y - radius, x + offset + 8, y + radius);
            return static_cast<int>(game.find_first_in(oSolid, side_box, this) != nullptr);
        };
        game.set_position(*this, x + (has_solid_at(-radius) - has_solid_at(8)), y);
    }

    static void destroy_block(Game& game, Instance& block) {
        remove_fringe(game, block);
        if (Instance* spikes = game.find_first_covering(oSpikes, make_pixel_box(block.x + 8, block.y - 1)))
            game.destroy_instance(*spikes);
        game.destroy_instance(block);
    }
};

}  // namespace

const EventTable event_tables::boulder = make_event_table<Boulder>();

}  // namespace plumbline::engine
