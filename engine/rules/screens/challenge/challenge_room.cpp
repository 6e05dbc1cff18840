#include "rules/screens/challenge/challenge_room.hpp"

#include <algorithm>

#include "core/score_update.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {

void ChallengeRoom::on_create(Game& game) {
    game.run.life = 8;
    game.set_alarm(*this, FirstCountdownAlarm{}, steps_per_second);
    // The outer walls withstand explosions and the mattock.
    game.for_each_instance(oBrick, [](Instance& brick) {
        if (brick.x <= 16 || brick.x >= 288 || brick.y <= 16 || brick.y >= 208)
            instance_cast<Solid>(brick).unbreakable = true;
    });
}

void ChallengeRoom::on_alarm(Game& game, FirstCountdownAlarm) {
    countdown = 2;
    game.set_alarm(*this, SecondCountdownAlarm{}, steps_per_second);
}

void ChallengeRoom::on_alarm(Game& game, SecondCountdownAlarm) {
    countdown = 1;
    game.set_alarm(*this, LastCountdownAlarm{}, 10);
}

void ChallengeRoom::submit_score(Game& game, int& challenge_score) {
    challenge_score = std::min(score, ChallengeScores::max_score);
    has_new_record |= update_high_scores(game, GameResult::challenge);
}

void ChallengeRoom::draw_status(const Game& game, Canvas& canvas, std::pair<Sprite, int> left_counter,
                                std::pair<Sprite, int> right_counter, TextDigest countdown_prefix) const {
    canvas.draw_counter(left_counter.first, game.view.x + 8, game.view.y + 8,
                        std::max(left_counter.second, 0));
    canvas.draw_counter(right_counter.first, game.view.x + 64, game.view.y + 8,
                        std::max(right_counter.second, 0));
    if (countdown > 0)
        canvas.draw_centered_text(Font::small, 0, 216, Text::concatenate(countdown_prefix, countdown, "..."),
                                  color_yellow);
}

void record_player_death(Game& game) {
    ChallengeScores& scores = game.program.challenge_scores;
    switch (game.room) {
        case rSun: return get_challenge_room(game).submit_score(game, scores.sun);
        case rMoon: return end_moon_challenge(game);
        case rStars: return get_challenge_room(game).submit_score(game, scores.stars);
        default: update_high_scores(game, GameResult::death);
    }
}

}  // namespace plumbline::engine
