#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"

namespace plumbline {

/// The options for opening a `RunArgument`.
struct RunOptions {
    PlayOptions play_options;
    int first_frame = automatic_first_frame;
};

/// A command-line argument that names a trace, or a scenario for the engine to play.
class RunArgument {
public:
    /// Throws `InputError`.
    RunArgument(const std::filesystem::path& path, RunOptions options);

    /// Returns a new source that is positioned at the start of the run.
    std::unique_ptr<DeltaSource> open_source(FieldTypes types = FieldTypes::standard,
                                             const ReferenceOpener& open_reference = {}) const;

    const std::filesystem::path& get_file() const { return file_; }
    std::string get_name() const;

    /// Returns the scenario that the argument names. If it names a golden, returns the golden's scenario.
    std::optional<Scenario> find_associated_scenario() const;

private:
    std::filesystem::path file_;
    RunOptions options_;
    std::optional<Scenario> scenario_;
};

}  // namespace plumbline
