#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "plumbline/boot.hpp"

namespace plumbline::engine {

/// The game stores one record in each row of GameMaker's table. It adds a different multiple of a million to
/// each value, so that sorting keeps the rows in this order.
enum class Record : std::uint8_t {
    money,
    time,
    kills,
    saves,
    plays,
    wins,
    deaths,
    tunnel1,
    tunnel2,
    challenges
};

/// The scores of the Sun, Moon and Stars rooms. The table stores them as two decimal digits each.
struct ChallengeScores {
    static constexpr int max_score = 99;

    int sun = 0, moon = 0, stars = 0;

    bool operator==(const ChallengeScores&) const = default;
};

/// The values of GameMaker's high-score table, in descending order.
class HighScores {
public:
    HighScores() = default;
    explicit HighScores(std::span<const HighScore> rows);

    int get_record(Record record) const {
        return values_[static_cast<std::size_t>(record)] - get_offset(record);
    }
    ChallengeScores get_challenge_records() const;
    /// Whether any row except the last exceeds its offset. Otherwise the game treats the run as its first.
    bool has_records() const;

    /// Inserts a row in sorted order, and drops the last row. Quirk: a record of a million or more can
    /// precede the row above it, and the two rows then exchange their meanings.
    void add_record(Record record, int value);
    void add_challenge_records(ChallengeScores scores);

private:
    static constexpr int get_offset(Record record) {
        return (static_cast<int>(Record::challenges) - static_cast<int>(record)) * 1'000'000;
    }

    std::array<std::int32_t, high_score_count> values_{};
};

}  // namespace plumbline::engine
