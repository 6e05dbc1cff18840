#include "core/game_over.hpp"

#include <algorithm>
#include <utility>

#include "core/new_game.hpp"

namespace plumbline::engine {
namespace {

void leave_game_over(Game& game) {
    if (get_room_properties(game.room).category == RoomCategory::generated_level &&
        game.run.level > last_level)
        throw_original_error("a death is counted on a level after Olmec's");
    Program& program = game.program;
    const bool is_custom = std::exchange(program.custom_levels.is_active, false) || game.level.custom;
    program.custom_levels.previous_name.clear();
    if (program.is_from_boot) reset_run(game);
    if (!is_custom && get_room_properties(game.room).category == RoomCategory::challenge)
        program.scores_start = select_scores_start(game.room);
    game.go_to_room(is_custom ? rLoadLevel : rHighscores);
}

}  // namespace

void update_game_over(Game& game) {
    constexpr int title_steps = 50;
    GameOverState& screen = game.game_over;
    if (screen.stage == GameOverStage::hidden) {
        screen.stage = GameOverStage::title;
        screen.stage_timer = title_steps;
    }
    if (screen.stage != GameOverStage::score) return;
    const int remaining_money = game.run.money_state.money - screen.money_shown;
    screen.money_shown += remaining_money > 1000 ? 1000 : std::min(remaining_money, 100);
}

void tick_score_timer(Game& game) {
    // The game sets this alarm to 50 from an earlier alarm, so it also counts down in that step.
    constexpr int caption_steps = 49;
    GameOverState& screen = game.game_over;
    if (screen.stage_timer <= 0) return;
    if (--screen.stage_timer > 0) return;
    if (screen.stage == GameOverStage::title) {
        screen.stage = GameOverStage::caption;
        screen.stage_timer = caption_steps;
    } else {
        screen.stage = GameOverStage::score;
    }
}

void advance_game_over(Game& game) {
    GameOverState& screen = game.game_over;
    if (screen.stage == GameOverStage::score && screen.money_shown >= game.run.money_state.money)
        return leave_game_over(game);
    screen.stage = GameOverStage::score;
    screen.money_shown = game.run.money_state.money;
}

}  // namespace plumbline::engine
