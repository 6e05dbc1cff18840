#include "recorder/game_directory.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "formats/scenario/boot.hpp"
#include "recorder/reports.hpp"
#include "support/text.hpp"
#include "support/windows_paths.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;

std::string format_config_file(std::span<const int> values) {
    std::string text;
    for (const int value : values) text += std::format("{}{}", text.empty() ? "" : "\r\n", value);
    return text;
}

void validate_path(const std::string& name) {
    const fs::path path = name;
    const auto is_file_name = [](const fs::path& part) {
        return !part.empty() && !part.has_root_path() && part != "." && part != "..";
    };
    if (name.empty() || name.find_first_of(std::string_view("\\:\0", 3)) != std::string::npos ||
        !std::ranges::all_of(path, is_file_name))
        throw GameError(std::format("the file {:?} is not inside the game's directory", name));
    if (is_windows_device(path))
        throw GameError(std::format("the file {:?} has the name of a Windows device", name));
    // Windows searches the game's directory for libraries, but not its subdirectories.
    constexpr std::array<std::string_view, 3> data_extensions{".cfg", ".txt", ".lvl"};
    if (!path.has_parent_path() &&
        !std::ranges::contains(data_extensions, to_lower_case(path.extension().string()))) {
        throw GameError(std::format(
            "the file {:?} is next to the executable, so its name must end in .cfg, .txt or .lvl", name));
    }
}

}  // namespace

GameFiles make_boot_files(const Boot& boot) {
    GameFiles files = boot.files;
    files["settings.cfg"] = format_config_file(get_setting_values(boot.settings));
    files["keys.cfg"] = format_config_file(get_key_values(boot.keys));
    return files;
}

GameDirectory::GameDirectory(const Installation& installation) {
    copy_file(installation.game, directory_ / "Spelunky.exe");
    for (const std::string_view name : probe_library_names)
        copy_file(installation.library_directory / name, directory_ / name);
}

void GameDirectory::protect_entries() { protected_entries_ = {fs::directory_iterator(get_path()), {}}; }

bool GameDirectory::try_remove_files() const {
    std::error_code error;
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(get_path()), {})) {
        if (!error && !protected_entries_.contains(entry)) remove_all(entry, error);
    }
    return !error;
}

void GameDirectory::replace_files(const GameFiles& files) const {
    if (!try_remove_files()) throw GameProcessError("the files of an earlier scenario cannot be removed");
    create_directory(directory_ / "levels");
    std::set<std::string> lower_case_names;
    for (const auto& [name, contents] : files) {
        const fs::path path = name;
        validate_path(name);
        if (protected_entries_.contains(directory_ / to_lower_case(path.begin()->string())))
            throw GameError(std::format("the file {:?} would replace a part of the program", name));
        // Windows ignores case, so two spellings would be one file or one directory.
        if (!lower_case_names.insert(to_lower_case(name)).second)
            throw GameError(std::format("the file {:?} differs from another file only in case", name));
        write_file(directory_ / to_lower_case(path.parent_path().string()) / path.filename(), contents);
    }
}

}  // namespace plumbline
