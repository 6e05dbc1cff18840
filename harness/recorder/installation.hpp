#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// The probe and the null Direct3D implementation.
inline constexpr std::array<std::string_view, 2> probe_library_names{"supersound.dll", "d3d8.dll"};

/// The paths that recording requires.
struct Installation {
    std::filesystem::path game;
    std::filesystem::path wine, wineserver;   ///< Empty on Windows, as is `cache_directory`.
    std::filesystem::path library_directory;  ///< Contains `probe_library_names`.
    std::filesystem::path cache_directory;    ///< Contains the Wine prefix. May not exist yet.
};

/// One prerequisite of recording.
struct Prerequisite {
    std::string name;
    bool is_met = false;
    std::string detail;  ///< The path if it is met; otherwise the error and its remedy.
};

struct InstallationStatus {
    Installation paths;
    std::vector<Prerequisite> prerequisites;
};

/// Checks every prerequisite without starting a process. `game` is empty if the user gave no path.
InstallationStatus check_installation(const std::filesystem::path& game);

/// Throws an `InputError` that lists each unmet prerequisite.
Installation require_installation(const std::filesystem::path& game);

}  // namespace plumbline
