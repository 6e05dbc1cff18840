#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// The base of the controllers of the Sun, Moon and Stars rooms.
struct ChallengeRoom : ExtendedInstance {
    static constexpr int steps_per_second = 30;
    static constexpr int start_delay = 100;  ///< In steps.
    using FirstCountdownAlarm = Alarm<1>;
    using SecondCountdownAlarm = Alarm<2>;
    using LastCountdownAlarm = Alarm<3>;

    int score = 0;
    int countdown = 3;  ///< The number that the room shows before the challenge.
    bool has_new_record = false;

    void on_create(Game& game);
    void on_alarm(Game& game, FirstCountdownAlarm);
    void on_alarm(Game& game, SecondCountdownAlarm);
    void on_alarm(Game& /*game*/, LastCountdownAlarm) { countdown = 0; }

    /// Stores `score` in `challenge_score`, a member of `Program::challenge_scores`, and updates the table.
    void submit_score(Game& game, int& challenge_score);

    /// Draws the two counters at the top of the view, and the countdown after `countdown_prefix`.
    void draw_status(const Game& game, Canvas& canvas, std::pair<Sprite, int> left_counter,
                     std::pair<Sprite, int> right_counter, TextDigest countdown_prefix) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), score, countdown, has_new_record);
    }
};

/// Returns the controller of the current room, which must be a challenge.
/// `Context` is `Game` or `const Game`.
template <class Context>
auto& get_challenge_room(Context& game) {
    const Object controller = game.room == rSun ? oSunRoom : game.room == rMoon ? oMoonRoom : oStarsRoom;
    return instance_cast<ChallengeRoom>(*game.find_first(controller));
}

/// Updates the high scores when the player dies, in a level or in a challenge.
void record_player_death(Game& game);

/// Defined with the Moon room. Submits its score, and stops its timer.
void end_moon_challenge(Game& game);

/// Defined with the Stars room. Adds a shopkeeper's death to its score.
void count_stars_kill(Game& game);

}  // namespace plumbline::engine
