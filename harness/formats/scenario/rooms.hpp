#pragma once

#include <string>

#include "formats/scenario/json_input.hpp"
#include "plumbline/generation.hpp"

/// A scenario's `rooms` maps slots to arrays of layouts, each an array of rows. The slots of the first
/// level's theme are top-level keys, and the slots of any theme may be nested under the theme's key.
namespace plumbline {

/// The first theme of a scenario with `boot`.
inline constexpr Theme boot_theme = Theme::mines;

/// Omitted slots keep the built-in layouts.
Layouts read_rooms(const JsonInput& input, Theme first_theme);

/// Returns the slots that differ from the built-in layouts.
nlohmann::ordered_json make_rooms_json(const Layouts& layouts, Theme first_theme);

/// Returns the SHA-256 of the layouts that the game's random choices select. Files store the hash, so it must
/// never change.
std::string compute_rooms_hash(const Layouts& layouts, Theme first_theme);

}  // namespace plumbline
