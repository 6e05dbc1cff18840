#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace plumbline {

/// Returns the directory that contains the bundled `scenarios/` and `golden/`: share/plumbline in an
/// installation, and the source tree otherwise.
std::filesystem::path get_bundled_directory();

/// Returns the bundled file for a `path` that starts with `golden` or `examples`, as in the manual's
/// commands. Returns `path` itself if there is no such file, or if a local directory hides the bundled one. A
/// local `scenarios` also hides `golden`.
std::filesystem::path resolve_bundled_file(const std::filesystem::path& path);

/// Returns the scenario files at or under `paths`, sorted within each path and without duplicates. Empty
/// `paths` selects `scenarios/`, or else the bundled scenarios. A path that does not exist is resolved among
/// those scenarios, so `tree/climb` is valid. In a directory, a .txt or .toml file counts only if its content
/// resembles a replay or a clip spec. Beside those, and outside a `scenarios` directory, a .json file counts
/// only if its content resembles a scenario. Throws `InputError` for a path with no scenario.
std::vector<std::filesystem::path> find_scenarios(std::span<const std::filesystem::path> paths);

/// Resolves `path` to one scenario file, by the rules of `find_scenarios`.
std::filesystem::path find_scenario(const std::filesystem::path& path);

/// Returns `tree/climb` for `.../scenarios/tree/climb.json`. A replay or a clip spec is also named relative
/// to a `replays` or `clips` directory: `tree/climb/replay` for `.../clips/tree/climb/replay.txt`.
std::string get_scenario_name(const std::filesystem::path& scenario);

/// Returns `golden/a/b.json` for `scenarios/a/b.json`, with `.gz` appended if only that file exists. Outside
/// any `scenarios` directory, `a/b.json` maps to `a/golden/b.json`. A non-empty `golden_directory`
/// replaces that `golden` directory. A clip spec that is cut from a replay has the replay's golden.
std::filesystem::path get_golden_path(const std::filesystem::path& scenario,
                                      const std::filesystem::path& golden_directory = {});

/// Throws `InputError` if two of `scenarios` need different recordings at one golden path.
void require_distinct_goldens(std::span<const std::filesystem::path> scenarios,
                              const std::filesystem::path& golden_directory = {});

}  // namespace plumbline
