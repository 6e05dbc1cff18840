#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario/play.hpp"

/// The features that a port must implement to play a scenario.
namespace plumbline {

/// Returns the editor tiles in the scenario's level, in ASCII order and without `0`. Empty for a generated
/// level.
std::string get_required_tiles(const Scenario& scenario);

/// Throws `InputError`, naming `--tiles`, if a character of `tiles` is not an editor tile.
void validate_editor_tiles(std::string_view tiles);

/// Returns every button that `scenario` presses.
Buttons get_required_buttons(const Scenario& scenario);

/// Returns the objects that `scenario` places, and the objects with an instance that is created, destroyed or
/// changed within a room. Changes of `frame` and `active` do not count. Throws `InputError` as `ReferenceRun`
/// does. If the engine stops, the result covers the steps before the stop.
std::set<Name> find_required_actors(const Scenario& scenario, const PlayOptions& options);

}  // namespace plumbline
