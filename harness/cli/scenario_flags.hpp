#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "formats/scenario/play.hpp"
#include "support/parallel.hpp"

namespace plumbline {

using Files = std::vector<std::filesystem::path>;

/// The arguments that select scenarios, for commands that take several scenarios.
class ScenarioFlags {
public:
    /// Returns the selection options followed by `command_options`.
    std::vector<Option> prepend_options(const std::vector<Option>& command_options);

    /// Returns the selected scenario files. Throws `InputError` if a value is invalid or no file is selected.
    Files select_files() const;

    const PlayOptions& get_play_options() const { return play_options_; }
    int get_job_count() const { return job_count_; }

private:
    Files filter_by_requirements(const Files& files) const;

    Files paths_;
    std::vector<std::string> included_patterns_, excluded_patterns_, buttons_, actors_;
    std::optional<std::string> tiles_;
    PlayOptions play_options_;
    int job_count_ = get_default_job_count();
};

/// Throws `InputError` if two of `files` have the same name. They would share a baseline entry, or a file in
/// a directory of traces or exports.
void require_distinct_names(const Files& files);

/// Like `read_scenario`, but reports an unsupported replay on standard error and returns `std::nullopt`.
std::optional<Scenario> read_supported_scenario(const std::filesystem::path& file);

}  // namespace plumbline
