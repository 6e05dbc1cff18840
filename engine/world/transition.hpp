#pragma once

#include "core/game.hpp"
#include "rules/screens/transition/summary_screen.hpp"

namespace plumbline::engine {

/// The transition of a run that starts in a level. A trace holds none of its instances, so only its RNG calls
/// and its timing are modelled.
class Transition {
public:
    void open_screen(Game& game, RoomId room);

    /// Runs one step. Returns true if the player left the screen, in which case `game.run` is ready for the
    /// next level.
    bool update_screen(Game& game);

    /// Draws the text of the summary on a black window.
    void draw(const Game& game, Canvas& canvas) const;

    void serialize(BinarySerializer& serializer) { serializer(summary_screen_, has_kiss_); }

private:
    SummaryScreen summary_screen_;
    bool has_kiss_ = false;
};

}  // namespace plumbline::engine
