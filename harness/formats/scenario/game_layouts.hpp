#pragma once

#include <filesystem>

#include "plumbline/generation.hpp"

namespace plumbline {

/// Returns the game's layouts from the executable `game`, cached by path. Throws `InputError`.
const Layouts& load_game_layouts(const std::filesystem::path& game);

}  // namespace plumbline
