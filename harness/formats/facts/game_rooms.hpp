#pragma once

#include <optional>
#include <string_view>

#include "formats/trace/room_type.hpp"
#include "plumbline/generation.hpp"

/// GameMaker rooms, which are the values of a trace's `room`. They are unrelated to the generator's room
/// layouts.
namespace plumbline {

/// Returns the room in which a run starts: that of `generate`, or else the custom level room.
std::string_view get_initial_room(const std::optional<Generate>& generate);

}  // namespace plumbline
