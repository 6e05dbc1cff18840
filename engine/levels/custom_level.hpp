#pragma once

#include <span>
#include <string>

#include "core/game.hpp"

namespace plumbline::engine {

/// Loads `rows` as the game's level menu does. The caller runs the remaining stages of that step.
void load_custom_level(Game& game, std::span<const std::string> rows, const Setup& setup);

/// Replaces the menu of `rLoadLevel` with the level of the file `name`. The first level of a chain also sets
/// the player's supplies. Returns false if there is no such file.
bool try_load_level_file(Game& game, std::string name);

}  // namespace plumbline::engine
