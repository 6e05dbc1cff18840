#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/options.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/port_trace.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace plumbline {

/// A user's program that plays a scenario and writes its trace.
class ExternalEngine {
public:
    static constexpr double default_timeout_seconds = 60;

    /// The values of `{scenario}`, `{export}`, `{replay}` and `{trace}`.
    struct PlaceholderPaths {
        std::filesystem::path scenario_file, export_file, replay_file, trace_file;
    };

    /// Splits `command` into arguments at unquoted, unescaped whitespace, without a shell. Throws
    /// `InputError` unless `command` names an executable and contains `{trace}`.
    ExternalEngine(std::string_view command, double timeout_seconds);

    /// Returns the arguments with the placeholders replaced. A path is never split, whatever characters it
    /// contains.
    std::vector<std::string> expand_arguments(const PlaceholderPaths& files) const;
    bool needs_export() const { return needs_export_; }
    bool needs_replay() const { return needs_replay_; }
    double get_timeout_seconds() const { return timeout_seconds_; }

private:
    std::vector<std::string> argument_templates_;
    bool needs_export_, needs_replay_;
    double timeout_seconds_;
};

/// A port's finished run of one scenario. The destructor removes a temporary trace.
class ExternalRun {
public:
    struct Fault {
        ExitStatus status;
        std::string message;  ///< One line, with the port's reason if it printed one.
        std::string cause;    ///< The grouping key, which does not depend on the step.
    };

    /// Runs `engine`. `play` is used to export a scenario that has no golden.
    ExternalRun(const ExternalEngine& engine, const Scenario& scenario, const PlayOptions& play,
                const std::filesystem::path& golden_directory);
    /// Runs `engine` on the scenario in a file.
    ExternalRun(const ExternalEngine& engine, const std::filesystem::path& scenario,
                const PlayOptions& play = {});
    /// Uses the scenario's existing trace in `trace_directory`.
    ExternalRun(const std::filesystem::path& trace_directory, const std::filesystem::path& scenario);

    /// Opens the readable prefix of the trace, with names translated to the original's. A port that crashes
    /// has often diverged many steps earlier.
    std::unique_ptr<DeltaSource> open_trace(const CompareOptions& options,
                                            int first_frame = automatic_first_frame,
                                            const ReferenceOpener& open_reference = {});

    /// Throws `InputError` if the trace's `source` has a `scenario_sha256` that is not the hash of
    /// `scenario`.
    void validate_scenario_hash(const Scenario& scenario) const;

    /// Set if the port crashed, timed out or wrote no trace, or if a source found the trace unreadable.
    const std::optional<Fault>& get_fault() const { return fault_; }

    /// Returns the last lines of the port's output, indented.
    const std::string& get_output_tail() const { return output_tail_; }

private:
    std::optional<TemporaryDirectory> directory_;
    std::optional<std::filesystem::path> trace_file_;
    int replay_first_frame_ = automatic_first_frame;  ///< The frame of `{replay}` that is step 0.
    std::optional<Fault> fault_;
    std::string output_tail_;
};

/// Returns the path of the scenario's file within a directory of traces or exports, without an extension:
/// `water/swim`.
std::filesystem::path get_output_stem(const std::filesystem::path& scenario);

/// Finds the scenario's trace in `trace_directory`, in any format. Throws `InputError` if there are several.
std::optional<std::filesystem::path> find_port_trace(const std::filesystem::path& trace_directory,
                                                     const std::filesystem::path& scenario);

}  // namespace plumbline
