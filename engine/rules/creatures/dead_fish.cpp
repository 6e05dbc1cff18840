// The dead fish replaces the piranha in graveyard levels. It targets only the player, and updates only in
// view.
#include "rules/creatures/fish.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct DeadFish : Fish {
    static constexpr std::array statuses{Status::idle, Status::attacking, Status::pausing};

    void on_create(Game& /*game*/) { is_bloodless = true; }

    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, 16, 0)) return;
        if (hp < 1) {
            for (int i = 0; i < 3; ++i) game.create_instance(oBone, x + 4, y + 4);
            kill_enemy(game);
        }
        const Player& player = game.get_player();
        const bool is_in_range = hypot(player.x - x, player.y - y) < attack_range;
        if (status == Status::idle) {
            update_patrol(game);
            if (is_in_range && player.swimming) status = Status::attacking;
        } else if (status == Status::pausing) {
            update_pause(game);
        } else if (is_in_range && is_valid_target(player)) {
            swim_toward(game, player.x - x, player.y - y);
        } else {
            abandon_chase(game);
        }
        switch_sprite(is_heading_left() ? sDeadFishLeft : sDeadFishRight);
        destroy_if_out_of_water(game);
    }
};

}  // namespace

const EventTable event_tables::dead_fish = make_event_table<DeadFish>();

}  // namespace plumbline::engine
