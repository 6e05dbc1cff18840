#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// A gameplay event, derived from the field changes in a delta.
struct Event {
    enum class Type : std::uint8_t {
        room,       ///< The run entered the room `new_value`. Replaces that step's instance events.
        created,    ///< An instance was created.
        destroyed,  ///< An instance was removed.
        changed,    ///< The level, a player resource, or an instance's health changed.
    };

    Type type{};
    Id id = world_id;
    Name object{};  ///< Empty for the world.
    Name field{};
    Value old_value{}, new_value{};

    /// Whether the player lost life, or a creature hit points.
    bool is_damage() const;
};

/// Returns the events of the step that applies `delta` to `before`.
std::vector<Event> extract_events(const TraceState& before, const Delta& delta);

/// Formats one line per event, such as "127 +oExplosion #450". Creations or destructions of one object share
/// a line: "127 +oFlame=3 #451 ...".
std::string format_events(int step, std::span<const Event> events);

}  // namespace plumbline
