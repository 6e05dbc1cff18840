// The bat hangs from a ceiling until the player passes below, and then flies toward the player.
#include "rules/creatures/bat_flight.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Bat : Enemy {
    static constexpr std::array statuses{Status::hanging, Status::flying};

    void on_create(Game& /*game*/) {
        bounds = {2, 2, 14, 14};
        frame_speed = 0.5_gm;
        status = Status::hanging;
        can_fly = true;
    }

    /// Does not call `apply_hazards`: water, lava, spears and spikes have no effect.
    Sleep on_step(Game& game) {
        if (!is_in_view(game)) return Sleep::until_in_view;
        move_with_collisions(game);
        destroy_if_dead(game);
        const Player& player = game.get_player();
        const Real distance = hypot(player.x - (x + 8), player.y - (y + 8));
        if (status == Status::hanging) {
            if (should_leave_ceiling(game, *this, distance)) status = Status::flying;
            switch_sprite(sBatHang);
        } else if (is_bat_target(player)) {
            fly_toward_player(game, *this, distance, 1);
            switch_sprite(player.x < x + 8 ? sBatLeft : sBatRight);
        } else {
            fly_to_ceiling(game, *this, 1);
        }
        return Sleep::none;
    }
};

}  // namespace

const EventTable event_tables::bat = make_event_table<Bat>();

}  // namespace plumbline::engine
