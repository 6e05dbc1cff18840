#include "core/high_scores.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>

#include "core/errors.hpp"

namespace plumbline::engine {
namespace {

constexpr int moon_score_unit = 100, sun_score_unit = 10'000;

}  // namespace

HighScores::HighScores(std::span<const HighScore> rows) {
    if (rows.size() > high_score_count) throw std::invalid_argument("high_scores has more than 10 rows");
    std::ranges::transform(rows, values_.begin(), &HighScore::value);
    if (!std::ranges::is_sorted(values_, std::greater{}))
        throw std::invalid_argument("the values of high_scores must not increase");
    constexpr int max_magnitude = 2'000'000'000;  // The records and their offsets then fit in an `int`.
    if (values_.front() > max_magnitude || values_.back() < -max_magnitude)
        throw_unmodelled("a high score whose magnitude exceeds 2,000,000,000");
}

ChallengeScores HighScores::get_challenge_records() const {
    const int packed = get_record(Record::challenges);
    const int remainder = (packed % sun_score_unit + sun_score_unit) % sun_score_unit;
    return {(packed - remainder) / sun_score_unit, remainder / moon_score_unit, remainder % moon_score_unit};
}

bool HighScores::has_records() const {
    return std::ranges::any_of(std::views::iota(0, static_cast<int>(Record::challenges)),
                               [&](int row) { return get_record(static_cast<Record>(row)) > 0; });
}

void HighScores::add_record(Record record, int value) {
    const int stored = value + get_offset(record);
    if (stored <= values_.back()) return;
    values_.back() = stored;
    std::ranges::sort(values_, std::greater{});
}

void HighScores::add_challenge_records(ChallengeScores scores) {
    add_record(Record::challenges,
               scores.sun * sun_score_unit + scores.moon * moon_score_unit + scores.stars);
}

}  // namespace plumbline::engine
