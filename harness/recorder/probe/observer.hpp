#pragma once

#include "../protocol.hpp"

/// Read-only access to the game's state.
namespace plumbline::probe {

void report_names();

/// Sets the watch list and clears the cached values, so that the next dump is complete.
void set_watch_list(protocol::WatchList watch_list);

/// Reports the room that the game has just entered, or `protocol::no_room` if the game has ended, and returns
/// whether the watch list contains it.
bool report_room();

void dump_state();

}  // namespace plumbline::probe
