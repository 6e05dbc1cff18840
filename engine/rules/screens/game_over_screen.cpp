#include "rules/screens/game_over_screen.hpp"

#include "rules/screens/challenge/challenge_room.hpp"

namespace plumbline::engine {
namespace {

constexpr int game_over_left = 88, game_over_heading_y = 48, game_over_caption_y = 80;

void draw_final_score(const Game& game, Canvas& canvas) {
    const View& view = game.view;
    canvas.draw_text(Font::small, view.x + game_over_left, view.y + game_over_caption_y, texts::final_score,
                     color_yellow);
    if (game.game_over.stage != GameOverStage::score) return;
    canvas.draw_text(Font::large, view.x + game_over_left, view.y + 88,
                     Text::concatenate("$", game.game_over.money_shown));
    const TextDigest destination =
        game.level.custom ? texts::load_level_prompt_suffix : texts::high_scores_prompt_suffix;
    canvas.draw_centered_text(Font::small, view.x, view.y + 120,
                              make_text(game, {texts::press, Button::attack, destination}), color_yellow);
}

}  // namespace

void draw_game_over(const Game& game, Canvas& canvas) {
    if (game.game_over.stage == GameOverStage::hidden || !game.has_player()) return;
    const bool is_level = is_level_room(game.room);
    canvas.draw_text(Font::large, game.view.x + game_over_left, game.view.y + game_over_heading_y,
                     is_level ? texts::game_over : texts::challenge_over, color_yellow);
    if (game.game_over.stage == GameOverStage::title) return;
    if (is_level) return draw_final_score(game, canvas);
    canvas.draw_centered_text(
        Font::small, 0, game.view.y + game_over_caption_y,
        get_challenge_room(game).has_new_record ? texts::challenge_record : texts::challenge_without_record,
        color_yellow);
}

}  // namespace plumbline::engine
