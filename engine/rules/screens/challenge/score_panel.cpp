#include "rules/screens/challenge/score_panel.hpp"

#include <array>
#include <span>

namespace plumbline::engine {
namespace {

constexpr int score_panel_left = 128, score_line_height = 16;

}  // namespace

void draw_records(const Game& game, Canvas& canvas) {
    const HighScores& scores = game.program.high_scores;
    const auto draw_record = [&](int y, TextDigest label, Record record) {
        canvas.draw_text(Font::small, score_panel_left, y,
                         Text::concatenate(label, scores.get_record(record)));
    };
    canvas.draw_text(Font::small, 160, 32, texts::records_heading, color_yellow);
    draw_record(48, texts::money_record, Record::money);
    draw_record(64, texts::kills_record, Record::kills);
    draw_record(80, texts::saves_record, Record::saves);
    if (scores.get_record(Record::wins) > 0) {
        canvas.draw_text(Font::small, score_panel_left, 96, texts::time_record);
        canvas.draw_text(Font::small, 192, 96, format_duration(scores.get_record(Record::time)));
    }
    canvas.draw_text(Font::small, 168, 112, texts::statistics_heading, color_yellow);
    draw_record(128, texts::play_count, Record::plays);
    draw_record(144, texts::death_count, Record::deaths);
    draw_record(160, texts::win_count, Record::wins);
}

void draw_challenge_records(const Game& game, Canvas& canvas, std::size_t door_index,
                            bool is_door_described) {
    static constexpr std::array<std::span<const TextDigest>, 4> descriptions{
        texts::sun_door_lines, texts::moon_door_lines, texts::stars_door_lines, texts::change_door_lines};
    const auto [sun, moon, stars] = game.program.high_scores.get_challenge_records();
    canvas.draw_text(Font::small, 144, 32, texts::challenges_heading, color_yellow);
    int y = 32;
    for (std::size_t index = 0; const int score : {sun, moon, stars}) {
        canvas.draw_text(Font::small, score_panel_left, y += score_line_height,
                         Text::concatenate(texts::challenge_records[index++], score));
    }
    canvas.draw_text(Font::small, door_index + 1 == descriptions.size() ? 160 : 168, y += score_line_height,
                     texts::door_names[door_index], color_yellow);
    for (const TextDigest line :
         is_door_described ? descriptions[door_index] : std::span{&texts::door_locked, 1})
        canvas.draw_text(Font::small, score_panel_left, y += score_line_height, line);
}

}  // namespace plumbline::engine
