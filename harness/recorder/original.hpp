#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/scenario/scenario.hpp"
#include "formats/trace/trace_file.hpp"

namespace plumbline {

inline constexpr std::string_view original_name = "Spelunky Classic 1.1";
inline constexpr std::string_view original_sha256 =
    "56b913745d3507104ed851b46d1da1670c8474bc8a85dd576c1f0d1fbb907aa5";

/// Returns the contents of `game`. Throws `InputError` unless its hash is `original_sha256`.
std::string read_original_game(const std::filesystem::path& game);

/// Returns the provenance of a recording of `scenario` on the original game.
Provenance make_original_provenance(const Scenario& scenario);

}  // namespace plumbline
