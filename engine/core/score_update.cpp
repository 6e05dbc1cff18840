#include "core/score_update.hpp"

#include <algorithm>

namespace plumbline::engine {

bool update_high_scores(Game& game, GameResult result) {
    Program& program = game.program;
    if (!program.keeps_score) return false;
    const HighScores previous = program.high_scores;
    HighScores& table = program.high_scores = {};

    const auto keep_maximum = [&](Record record, int value, bool& is_new) {
        is_new |= value > previous.get_record(record);
        table.add_record(record, std::max(value, previous.get_record(record)));
    };
    const RunStatistics& statistics = game.run.statistics;
    keep_maximum(Record::money, game.run.money_state.money, program.new_records.money);
    keep_maximum(Record::kills, statistics.kill_count, program.new_records.kills);
    keep_maximum(Record::saves, statistics.saved_damsel_count, program.new_records.saves);

    const int seconds = static_cast<int>(statistics.time_milliseconds / 1000);
    const int best_seconds = previous.get_record(Record::time);
    const bool is_fastest_win =
        result == GameResult::win && !program.used_shortcut && (seconds < best_seconds || best_seconds == 0);
    program.new_records.time |= is_fastest_win;
    table.add_record(Record::time, is_fastest_win ? seconds : best_seconds);

    const auto increment_if = [&](Record record, bool condition) {
        table.add_record(record, previous.get_record(record) + (condition ? 1 : 0));
    };
    increment_if(Record::plays, result != GameResult::challenge);
    increment_if(Record::wins, result == GameResult::win);
    increment_if(Record::deaths, result == GameResult::death);
    table.add_record(Record::tunnel1, program.tunnel_debts.first);
    table.add_record(Record::tunnel2, program.tunnel_debts.second);

    const ChallengeScores& scores = program.challenge_scores;
    const ChallengeScores records = previous.get_challenge_records();
    const ChallengeScores best{std::max(scores.sun, records.sun), std::max(scores.moon, records.moon),
                               std::max(scores.stars, records.stars)};
    table.add_challenge_records(best);
    return best != records;
}

}  // namespace plumbline::engine
