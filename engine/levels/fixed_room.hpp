#pragma once

#include <functional>
#include <span>

#include "core/game.hpp"
#include "plumbline/generation.hpp"

namespace plumbline::engine {

/// Creates the predefined `instances` of the current room. All of them exist before the first Create event
/// runs. The Create event of `oGame` calls `build_level` if a level has started.
void create_room_instances(Game& game, std::span<const RoomInstance> instances,
                           const std::function<void()>& build_level);

/// Enters `room`, whose instances are predefined, with the instances that `layouts` has for it.
void load_fixed_room(Game& game, RoomId room, const Layouts& layouts);

}  // namespace plumbline::engine
