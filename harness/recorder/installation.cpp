#include "recorder/installation.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <functional>

#include "recorder/original.hpp"
#include "support/error.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;

fs::path find_game(const fs::path& game) {
    if (game.empty()) {
        throw InputError(
            "no game was given; pass --game PATH/Spelunky.exe or set SPELUNKY_EXE. Spelunky Classic 1.1 is "
            "freeware, from spelunkyworld.com");
    }
    read_original_game(game);
    return absolute(game);
}

fs::path find_wine_program(std::string_view name) {
    if (auto program = find_program(name)) return *program;
    throw InputError(std::format(
        "{} is not on PATH; on Debian run scripts/setup-recorder, elsewhere install Wine with 32-bit support",
        name));
}

fs::path find_library_directory() {
    fs::path directory = get_executable_path().parent_path().parent_path() / "lib" / "plumbline";
    for (const std::string_view name : probe_library_names) {
        if (exists(directory / name)) continue;
        throw InputError(
            directory / name, "",
            is_windows ? "missing: plumbline.exe was moved without it; unpack the whole archive"
                       : "missing: plumbline was moved without it, or built without MinGW; on Debian run "
                         "scripts/setup-recorder, elsewhere install i686-w64-mingw32-g++ and build again");
    }
    return directory;
}

fs::path find_cache_directory() {
    const auto variable = [](const char* name) {
        return fs::path(std::getenv(name) ? std::getenv(name) : "");
    };
    if (variable("XDG_CACHE_HOME").is_absolute()) return variable("XDG_CACHE_HOME") / "plumbline";
    if (variable("HOME").is_absolute()) return variable("HOME") / ".cache/plumbline";
    throw InputError("no cache directory for the Wine prefix; set HOME or XDG_CACHE_HOME");
}

}  // namespace

InstallationStatus check_installation(const fs::path& game) {
    InstallationStatus status;
    const auto check_path = [&](const char* name, fs::path& path, const std::function<fs::path()>& find) {
        try {
            path = find();
            status.prerequisites.push_back({name, true, path.string()});
        } catch (const InputError& error) {
            status.prerequisites.push_back({name, false, error.what()});
        }
    };
    check_path("game", status.paths.game, [&] { return find_game(game); });
    check_path("libraries", status.paths.library_directory, find_library_directory);
    if (is_windows) return status;
    check_path("Wine", status.paths.wine, [&] {
        fs::path wine = find_wine_program("wine");
        status.paths.wineserver = find_wine_program("wineserver");
        return wine;
    });
    check_path("cache", status.paths.cache_directory, find_cache_directory);
    return status;
}

Installation require_installation(const fs::path& game) {
    const InstallationStatus status = check_installation(game);
    std::vector<std::string> errors;
    for (const Prerequisite& prerequisite : status.prerequisites) {
        if (!prerequisite.is_met) errors.push_back(prerequisite.detail);
    }
    if (!errors.empty()) throw InputError(std::format("{}", join_text(errors, "\n")));
    return status.paths;
}

}  // namespace plumbline
