#pragma once

#include <cstdint>

#include "catalogue/rooms.hpp"
#include "core/custom_levels.hpp"
#include "core/high_scores.hpp"
#include "core/message.hpp"
#include "gm/binary_serializer.hpp"
#include "plumbline/boot.hpp"

namespace plumbline::engine {

/// The playable characters.
enum class Character : std::uint8_t { spelunker, damsel, tunnel_man };

/// Where the player appears on the title screen.
enum class TitleStart : std::uint8_t { opening_scene, scores_door, rope, tutorial_door };

/// The door at which the player appears in the high-score room: the game's `scoresStart`.
enum class ScoresStart : std::uint8_t { title_door, sun_door, moon_door, stars_door };

/// Returns the door at which the player enters the high-score room from `room`.
constexpr ScoresStart select_scores_start(RoomId room) {
    switch (room) {
        case rSun: return ScoresStart::sun_door;
        case rMoon: return ScoresStart::moon_door;
        case rStars: return ScoresStart::stars_door;
        default: return ScoresStart::title_door;
    }
}

/// The records that have been broken since the title screen was last shown.
struct NewRecords {
    bool money = false, kills = false, saves = false, time = false;
};

/// The money that the Tunnel Man still needs for each shortcut. A value above the price means that he has
/// not asked yet.
struct TunnelDebts {
    static constexpr int first_price = 100'000, second_price = 200'000, third_price = 300'000;

    int first = first_price + 1;  ///< The game's `tunnel1`. It is reused for the third shortcut.
    int second = second_price + 1;
};

/// The state that lasts until the program exits. Its defaults are those of a run that starts in a level.
struct ProgramState {
    /// The run began at boot, so it has every room. Otherwise it ends at the first room that is neither a
    /// level nor a transition, and a transition has no instances.
    bool is_from_boot = false;

    Settings settings{};
    KeyBindings key_bindings{};

    HighScores high_scores{};
    NewRecords new_records{};
    ChallengeScores challenge_scores{};  ///< Of the current challenge: the game's `mini1` to `mini3`.
    bool keeps_score = true;             ///< False in custom levels.
    bool is_first_run = false;
    bool used_shortcut = false;
    TunnelDebts tunnel_debts{};

    Character character = Character::spelunker;
    TitleStart title_start = TitleStart::opening_scene;
    ScoresStart scores_start = ScoresStart::title_door;
    /// The game's `gameStart`: the next `oGame` initializes a level, and a door leaves the level.
    bool is_level_started = true;

    bool can_pause = true;

    // These members affect only the picture.
    bool is_udjat_eye_blinking = false;
    std::uint32_t animation_step_count = 0;  ///< Selects the frame of the status bar's icons.
    Message message{.remaining_draws = 0};

    void serialize(gm::BinarySerializer& serializer) {
        serializer(is_from_boot);
        serializer(settings, key_bindings);
        serializer(high_scores, keeps_score, is_first_run, used_shortcut, tunnel_debts);
        serializer(new_records, challenge_scores);
        serializer(character, title_start, scores_start, is_level_started);
        serializer(can_pause, is_udjat_eye_blinking, animation_step_count, message);
    }
};

/// Adds the members that are not trivially copyable.
struct Program : ProgramState {
    LevelFiles level_files;
    CustomLevelChain custom_levels;

    void serialize(gm::BinarySerializer& serializer) {
        serializer(gm::get_base<ProgramState>(this), level_files, custom_levels);
    }
};

}  // namespace plumbline::engine
