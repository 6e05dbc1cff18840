#pragma once

#include <filesystem>

#include "formats/scenario/scenario.hpp"

namespace plumbline {

/// Reads a JSON scenario, a replay (`.txt`) or a clip spec (`.toml`). Throws `InputError` with the file, the
/// location and the likely fix.
Scenario read_scenario(const std::filesystem::path& file);

}  // namespace plumbline
