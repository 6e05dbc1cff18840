#pragma once

#include <filesystem>

#include "fuzz/selection.hpp"

namespace plumbline::fuzz {

/// Throws `InputError` if `directory` contains a file that has the name of a scenario in `space` and may not
/// be replaced. Call this function before any scenario is played or written.
void require_replaceable_scenarios(const std::filesystem::path& directory, const ScenarioSpace& space);

}  // namespace plumbline::fuzz
