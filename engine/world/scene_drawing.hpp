#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// The instances that `draw_scene` draws.
enum class SceneContents : std::uint8_t {
    active_instances,  ///< As in the game's Draw stage.
    active_in_view,    ///< The same picture with fewer calls: blocks outside the view are omitted.
    paused_view,       ///< The instances of a paused room, which are all inactive.
    whole_room,        ///< Every instance and tile, with the room's corner at the target's corner.
};

/// Clears the target, and draws the background, the tiles and the instances by descending depth.
void draw_scene(const Game& game, Canvas& canvas, SceneContents contents = SceneContents::active_instances);

}  // namespace plumbline::engine
