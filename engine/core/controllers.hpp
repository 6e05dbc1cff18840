#pragma once

#include <array>
#include <cstdint>

#include "gm/instance.hpp"

namespace plumbline::engine {

/// An instance that has a Draw event, but no state that a trace holds. It is not in the room, so that steps
/// do not pay for it, and only its position in the runner's list is modelled.
struct Controller {
    gm::ListRank rank;
    gm::Handle predecessor;  ///< In the list, when the game was last paused.
    std::int16_t x = 0, y = 0;
    bool exists = false;

    void serialize(gm::BinarySerializer& serializer) { serializer(rank, predecessor, x, y, exists); }
};

struct Controllers {
    Controller game;   ///< `oGame` runs the clock, moving solids and water, and draws the game-over screen.
    Controller level;  ///< `oLevel` shakes the view, deactivates instances, and draws the message.
    Controller menu;   ///< `oLoadLevel` draws the text of the level menu.

    std::array<Controller*, 3> list_all() { return {&game, &level, &menu}; }

    void serialize(gm::BinarySerializer& serializer) { serializer(game, level, menu); }
};

}  // namespace plumbline::engine
