#include "world/transition.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "levels/scenery.hpp"

namespace plumbline::engine {
namespace {

/// The properties of a transition room that determine the RNG calls made to build it.
struct TransitionRoom {
    RoomId id;
    int block_rng_call_count;  ///< Two for each block of the Mines' rock, and one for any other.
    int brick_top_count;
    /// The exposed faces of the Jungle's rock in order: `t` is a top, and `u` an underside.
    std::string_view lush_faces{};
    int dark_top_count = 0, temple_top_count = 0;
};

/// One room for each area, followed by one for the entry to each of the last three areas.
constexpr std::array transition_rooms{
    TransitionRoom{rTransition1, 344, 32},
    TransitionRoom{rTransition2, 184, 3,
                   "ttututututututututututututututututuuuuuuuuuuuuuuuutttttttttttttttt"},
    TransitionRoom{rTransition3, 182, 2, "", 34},
    TransitionRoom{rTransition4, 182, 2, "", 0, 34},
    TransitionRoom{rTransition1x, 310, 30, "tttututututttttttttut"},
    TransitionRoom{rTransition2x, 184, 3, "ttutututututututututututuuuuuuuuuuuuuuuuttttttttttttttttt", 16},
    TransitionRoom{rTransition3x, 182, 2, "", 30, 16},
};

void skip_room_rng_calls(Random& random, const TransitionRoom& scene) {
    const auto skip_top_rng_calls = [&](Object rock, int top_count) {
        while (top_count-- > 0) roll_top_fringe(random, rock);
    };
    random.skip_calls(scene.block_rng_call_count);
    skip_top_rng_calls(oBrick, scene.brick_top_count);
    for (const char face : scene.lush_faces) {
        face == 't' ? roll_top_fringe(random, oLush) : roll_bottom_fringe(random);
    }
    skip_top_rng_calls(oDark, scene.dark_top_count);
    skip_top_rng_calls(oTemple, scene.temple_top_count);
}

}  // namespace

void Transition::open_screen(Game& game, RoomId room) {
    summary_screen_ = {};
    game.program.message.clear_lines();
    has_kiss_ = game.run.level_summary.has_loot(oDamsel);
    const RngLogScope log_scope{game, "oTransition", "create"};
    skip_room_rng_calls(game.random, *std::ranges::find(transition_rooms, room, &TransitionRoom::id));
}

void Transition::draw(const Game& game, Canvas& canvas) const {
    canvas.add_call(SetTarget{Surface::window});
    canvas.add_call(ClearTarget{});
    summary_screen_.draw_text(game, canvas);
}

bool Transition::update_screen(Game& game) {
    LevelSummary& summary = game.run.level_summary;
    summary_screen_.advance_timers(summary);
    if (game.keys.was_pressed(Button::attack)) {
        if (summary_screen_.is_complete(summary)) {
            const RngLogScope log_scope{game, "oTransition", "step"};
            prepare_next_level(game, game.level.custom);
            if (has_kiss_) ++game.run.life;
            return true;
        }
        summary_screen_.start_fast_forward();
    }
    summary_screen_.count_money(summary);
    return false;
}

}  // namespace plumbline::engine
