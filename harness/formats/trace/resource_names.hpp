#pragma once

#include <span>

#include "formats/trace/name.hpp"

namespace plumbline {

/// Each returns the names of the game's resources by GameMaker's index. An unused index has the empty name.
std::span<const Name> get_sprite_names_by_index();
std::span<const Name> get_background_names_by_index();

}  // namespace plumbline
