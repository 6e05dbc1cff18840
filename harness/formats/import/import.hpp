#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario/scenario.hpp"

namespace plumbline {

inline constexpr std::size_t max_import_bytes = std::size_t{4} << 20U;

/// A scenario converted from a foreign format.
struct ImportResult {
    Scenario scenario;
    std::vector<std::string> notes;  ///< One line for each part of the file that was dropped or changed.
};

/// The kinds of file that `read_scenario` and `import_file` distinguish, by extension.
enum class FileFormat : std::uint8_t { json, editor_level, replay, clip };
FileFormat get_file_format(const std::filesystem::path& file);

/// Reads a level of the game's editor (`.lvl`), a replay (`.txt`) or a clip spec of the wiki (`.toml`). All
/// import functions throw `InputError` with the file, the location and the likely fix.
ImportResult import_file(const std::filesystem::path& file);

/// An editor level has no seed, length or inputs, so the scenario has seed 0 and ten seconds without input.
ImportResult import_editor_level(std::string_view text, const std::filesystem::path& file);

/// Throws `UnsupportedReplayError` for a valid replay that no scenario can express.
ImportResult import_replay(std::string_view text, const std::filesystem::path& file);

/// Also reads the replay that the spec names.
ImportResult import_clip(std::string_view text, const std::filesystem::path& file);

/// Returns the path of the replay that the clip spec `file` names, or `std::nullopt` if it names none.
std::optional<std::filesystem::path> find_clip_replay(const std::filesystem::path& file);

/// Whether `text` is meant as a replay or as a clip spec, even if it has errors.
bool resembles_replay(std::string_view text);
bool resembles_clip(std::string_view text);

}  // namespace plumbline
