#pragma once

#include <string_view>
#include <vector>

namespace plumbline {

/// Consecutive RNG calls made by one of the game's events. The names have static storage duration.
struct DrawRun {
    std::string_view object;  ///< Such as "oBat". `oGame` builds the level, drains water and moves solids.
    std::string_view event;   ///< Such as "create", "step", "alarm" or "collision".
    int count = 0;

    bool operator==(const DrawRun&) const = default;
};

/// The RNG calls of each event, in the original's order. A nested Create or Destroy event splits the entry of
/// the event that caused it.
using DrawLog = std::vector<DrawRun>;

}  // namespace plumbline
