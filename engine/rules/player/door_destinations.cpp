#include "rules/player/door_destinations.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/new_game.hpp"

namespace plumbline::engine {
namespace {

RoomId select_transition_room(const Game& game) {
    static constexpr std::array within_area{rTransition1, rTransition2, rTransition3, rTransition4};
    switch (game.run.level) {
        case 5: return rTransition1x;
        case 9: return rTransition2x;
        case 13: return rTransition3x;
        default: return within_area[static_cast<std::size_t>(std::min(game.level.get_area(), Area::temple))];
    }
}

void leave_level(Game& game) {
    game.program.is_level_started = false;
    if (game.run.level == last_level) game.run.generator_state.city_of_gold = false;
    game.go_to_room(select_transition_room(game));
}

void start_at_level(Game& game, int level, bool is_shortcut) {
    game.program.used_shortcut = is_shortcut;
    game.program.is_level_started = true;
    game.run.level = level;
    game.go_to_room(select_level_room(game.run));
}

void start_tutorial(Game& game) {
    game.program.used_shortcut = false;
    game.program.is_level_started = true;
    game.run.level = game.run.bombs = 0;
    game.run.ropes = 2;
    game.go_to_room(rTutorial);
}

void go_to_screen(Game& game, RoomId room) {
    game.program.is_level_started = false;
    game.go_to_room(room);
}

void return_to_title(Game& game) {
    if (game.room == rTutorial) {
        reset_run(game);
        game.program.challenge_scores = {};
        game.program.message.remaining_draws = 0;
    }
    game.program.title_start = game.room == rTutorial ? TitleStart::tutorial_door : TitleStart::scores_door;
    go_to_screen(game, rTitle);
}

}  // namespace

void pass_through_door(Game& game, Object door) {
    switch (door) {
        case oExit: return leave_level(game);
        case oXStart:
            if (game.program.is_level_started) return leave_level(game);
            if (std::exchange(game.program.is_first_run, false)) return start_tutorial(game);
            return start_at_level(game, game.run.level, false);
        case oXTutorial: return start_tutorial(game);
        case oXShortcut5: return start_at_level(game, 5, true);
        case oXShortcut9: return start_at_level(game, 9, true);
        case oXShortcut13: return start_at_level(game, 13, true);
        case oXTitle: return return_to_title(game);
        case oXScores:
            game.program.scores_start = select_scores_start(game.room);
            return go_to_screen(game, rHighscores);
        case oXSun: return go_to_screen(game, rSun);
        case oXMoon: return go_to_screen(game, rMoon);
        case oXStars: return go_to_screen(game, rStars);
        case oXEnd: game.run.ending_shake_steps = game.shake.remaining_steps; return go_to_screen(game, rEnd);
        default: throw_unmodelled(door, "be entered");
    }
}

}  // namespace plumbline::engine
