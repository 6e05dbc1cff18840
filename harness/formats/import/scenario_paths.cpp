#include "formats/import/scenario_paths.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <optional>
#include <set>

#include "formats/import/import.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/scenario/lines.hpp"
#include "support/error.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"
#include "support/windows_paths.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

/// The innermost `scenarios` directory above a file, and the file's path relative to it. For a replay or a
/// clip spec, a `replays` or `clips` directory also counts.
struct ScenarioLocation {
    fs::path root;  ///< The parent directory of `golden`.
    fs::path relative_path;
};

bool is_replay_or_clip(const fs::path& file) {
    const FileFormat format = get_file_format(file);
    return format == FileFormat::replay || format == FileFormat::clip;
}

std::optional<ScenarioLocation> find_lexical_location(const fs::path& file) {
    for (fs::path directory = file.parent_path(); directory.has_relative_path();
         directory = directory.parent_path()) {
        const fs::path name = directory.filename();
        if (name == "scenarios")
            return ScenarioLocation{directory.parent_path(), file.lexically_relative(directory)};
        if ((name == "replays" || name == "clips") && is_replay_or_clip(file))
            return ScenarioLocation{directory, file.lexically_relative(directory)};
    }
    return std::nullopt;
}

std::optional<ScenarioLocation> find_scenario_location(const fs::path& file) {
    if (auto found = find_lexical_location(file.lexically_normal())) return found;
    return find_lexical_location(fs::absolute(file).lexically_normal());
}

/// Returns `path` if it exists, or else resolves it under the local or the bundled `scenarios/`.
fs::path resolve_scenario_path(const fs::path& path) {
    if (is_unc_path(path))
        throw InputError(path, "", "a UNC path is not supported; map the share to a drive letter");
    if (fs::path file = resolve_bundled_file(path); fs::exists(file)) return file;
    if (path.is_relative() && !path.empty()) {
        // A local `scenarios` directory hides the bundled one, so that a wrong path cannot match a bundled
        // scenario and pass.
        const fs::path root = fs::is_directory("scenarios") ? "" : get_bundled_directory();
        for (const fs::path& candidate : {root / "scenarios" / path, root / path}) {
            if (fs::exists(candidate) && find_lexical_location(candidate / "")) return candidate;
            if (fs::path file = candidate.string() + ".json"; fs::exists(file)) return file;
        }
        if (const fs::path bundled_path = get_bundled_directory() / "scenarios" / path;
            fs::exists(bundled_path) || fs::exists(bundled_path.string() + ".json")) {
            throw InputError(
                path, "",
                "no such file or directory; the local scenarios directory hides the bundled one, " +
                    (get_bundled_directory() / "scenarios").string());
        }
    }
    throw InputError(path, "", "no such file or directory; check the path");
}

std::string read_file_head(const fs::path& file) {
    std::string head(std::size_t{64} << 10U, '\0');
    head.resize(InputFile(file).read(head));
    return head;
}

bool is_scenario_entry(const fs::path& file) {
    if (!is_replay_or_clip(file)) return to_lower_case(file.extension().string()) == ".json";
    const std::string head = read_file_head(file);
    return get_file_format(file) == FileFormat::replay ? resembles_replay(head) : resembles_clip(head);
}

/// Whether `file` is JSON of another kind than a scenario. A scenario with errors is not, so it is reported.
bool is_unrelated_json(const fs::path& file) {
    if (is_replay_or_clip(file) || find_scenario_location(file)) return false;
    const std::string head = extract_lower_case_ascii(read_file_head(file));
    if (head.contains("plumbline-scenario")) return false;
    if (head.contains("plumbline-")) return true;
    constexpr std::array<std::string_view, 5> scenario_keys{R"("steps")", R"("level")", R"("generate")",
                                                            R"("boot")", R"("inputs")"};
    return std::ranges::none_of(scenario_keys, [&](std::string_view key) { return head.contains(key); });
}

/// Returns the file that is recorded to make the golden of `scenario`.
fs::path find_recorded_file(const fs::path& scenario) {
    if (get_file_format(scenario) != FileFormat::clip) return scenario;
    try {
        return find_clip_replay(scenario).value_or(scenario);
    } catch (const InputError&) {
        return scenario;  // `read_scenario` reports the error.
    }
}

std::vector<fs::path> list_scenario_files(const fs::path& directory) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(directory, fs::directory_options::follow_directory_symlink),
         end;
         entry != end; ++entry) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || (name == "golden" && !find_scenario_location(entry->path()))) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory() && is_scenario_entry(entry->path())) {
            files.push_back(entry->path());
        }
    }
    // A checkout of replays and clip specs also holds JSON files of its own.
    if (std::ranges::any_of(files, is_replay_or_clip)) std::erase_if(files, is_unrelated_json);
    if (files.empty())
        throw InputError(directory, "",
                         "the directory has no scenario (*.json), replay (*.txt) or clip spec (*.toml), so "
                         "nothing was compared");
    std::ranges::sort(files);
    return files;
}

}  // namespace

fs::path get_bundled_directory() {
    std::error_code ignored;
    fs::path installed = get_executable_path().parent_path().parent_path() / "share" / "plumbline";
    return fs::is_directory(installed / "scenarios", ignored) ? installed : PLUMBLINE_SOURCE_DIR;
}

fs::path resolve_bundled_file(const fs::path& path) {
    if (path.empty()) return path;
    const fs::path directory = *path.begin();
    const bool is_bundled =
        directory == "examples" || (directory == "golden" && !fs::is_directory("scenarios"));
    if (!is_bundled || fs::exists(directory)) return path;
    fs::path bundled_file = get_bundled_directory() / path;
    return fs::exists(bundled_file) ? bundled_file : path;
}

std::vector<fs::path> find_scenarios(std::span<const fs::path> paths) {
    if (paths.empty()) return list_scenario_files(resolve_scenario_path("scenarios"));
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    for (const fs::path& argument : paths) {
        fs::path path = resolve_scenario_path(argument);
        if (fs::is_directory(path / "scenarios")) path /= "scenarios";
        for (const fs::path& file : fs::is_directory(path) ? list_scenario_files(path) : std::vector{path}) {
            if (seen.insert(fs::absolute(file).lexically_normal()).second) files.push_back(file);
        }
    }
    return files;
}

fs::path find_scenario(const fs::path& path) {
    fs::path file = resolve_scenario_path(path);
    if (fs::is_directory(file)) throw InputError(file, "", "is a directory; give one scenario file");
    return file;
}

std::string get_scenario_name(const fs::path& scenario) {
    const auto location = find_scenario_location(scenario);
    return fs::path(location ? location->relative_path : scenario.lexically_normal())
        .replace_extension()
        .generic_string();
}

fs::path get_golden_path(const fs::path& scenario, const fs::path& golden_directory) {
    const fs::path file = find_recorded_file(scenario);
    ScenarioLocation location =
        find_scenario_location(file).value_or(ScenarioLocation{file.parent_path(), file.filename()});
    if (is_replay_or_clip(file)) location.relative_path.replace_extension(".json");
    const fs::path uncompressed =
        (golden_directory.empty() ? location.root / "golden" : golden_directory) / location.relative_path;
    const fs::path compressed = uncompressed.string() + ".gz";
    return !fs::exists(uncompressed) && fs::exists(compressed) ? compressed : uncompressed;
}

void require_distinct_goldens(std::span<const fs::path> scenarios, const fs::path& golden_directory) {
    std::map<fs::path, fs::path> files_by_golden;
    for (const fs::path& scenario : scenarios) {
        const fs::path file = find_recorded_file(scenario);
        const fs::path golden = get_golden_path(file, golden_directory);
        const auto [entry, is_inserted] =
            files_by_golden.emplace(fs::absolute(golden).lexically_normal(), file);
        if (!is_inserted && !is_same_file(entry->second, file)) {
            throw InputError(file, "",
                             std::format("has the same golden as {}, {}; rename one of them",
                                         entry->second.string(), golden.string()));
        }
    }
}

}  // namespace plumbline
