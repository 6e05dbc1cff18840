#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "plumbline/world.hpp"

namespace plumbline::fuzz {

struct RouteRequest {
    Object target{};
    bool enters_target = false;  ///< Whether the target is a door to enter, rather than a position to reach.
    Buttons allowed_buttons;
    std::uint64_t seed = 0;  ///< Selects among the routes.
};

/// Returns the buttons that take the player to an instance of `request.target` in the current room, by
/// running, jumping and climbing. `world` began at boot with `keys`, and has no button down. Unlike the
/// solver, this search needs no level terrain, so it works on the title screen and in the high-score room.
std::optional<std::vector<Buttons>> find_route(const World& world, const KeyBindings& keys,
                                               const RouteRequest& request);

}  // namespace plumbline::fuzz
