#include "world/level_rules.hpp"

#include "core/game_over.hpp"
#include "rules/creatures/ghost.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"
#include "rules/terrain/push_block.hpp"
#include "rules/terrain/water.hpp"
#include "world/status_bar.hpp"

namespace plumbline::engine {
namespace {

void advance_timers(Game& game) {
    if (game.get_player().dead || !game.program.is_level_started) return;
    ++game.run.level_summary.step_count;
    game.run.statistics.time_milliseconds += timer_milliseconds_per_step;
}

/// A warning comes after two minutes, and the ghost half a minute later, except on the first level, in
/// Olmec's Lair, or if the player has the crown.
void update_ghost_timer(Game& game) {
    constexpr int steps_before_warning = 4000, steps_before_ghost = 5000;
    const int step_count = game.run.level_summary.step_count;
    if (step_count <= steps_before_warning || game.level.custom) return;
    if (game.get_player().is_exiting_except_tunnel_man() || game.run.equipment.crown) return;
    if (game.run.level <= 1 || game.level.get_area() == Area::lair) return;
    if (!std::exchange(game.has_warned_of_ghost, true))
        game.program.message = make_message(texts::ghost_warning);
    if (step_count > steps_before_ghost) spawn_ghost(game);
}

}  // namespace

void run_game_rules(Game& game) {
    constexpr int max_clock = 100'000'000;
    if (++game.clock > max_clock) game.clock = 0;
    update_moving_solids(game);
    update_udjat_eye(game);
    apply_block_gravity(game);
    if (is_level_room(game.room) && game.has_player()) {
        advance_timers(game);
        update_ghost_timer(game);
    }
    drain_open_water(game);
    if (game.has_player() && game.get_player().dead) update_game_over(game);
}

}  // namespace plumbline::engine
