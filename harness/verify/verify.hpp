#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/scenario/play.hpp"
#include "verify/external_engine.hpp"
#include "verify/verdict.hpp"

namespace plumbline {

/// Opens a new stream of one run, from its start.
using SourceOpener = std::function<std::unique_ptr<DeltaSource>()>;

struct VerifyOptions {
    PlayOptions play;
    CompareOptions compare;
    std::optional<ExternalEngine> engine;   ///< If set, replaces the built-in engine.
    std::filesystem::path trace_directory;  ///< If not empty, a directory of traces that replaces the engine.
    std::filesystem::path golden_directory;  ///< If not empty, replaces each scenario's `golden/`.
    int first_frame = automatic_first_frame;
    std::size_t max_difference_count = 10;

    /// Called for each scenario that differs or stops, on the thread that verified it. An external engine's
    /// trace is removed after this returns.
    std::function<void(const Verdict& verdict, const Scenario& scenario, const SourceOpener& actual)>
        on_failure;

    bool has_port() const { return engine || !trace_directory.empty(); }
    /// Returns the name of the actual side in reports.
    std::string get_actual_name() const { return has_port() ? "your engine" : "the engine"; }

    /// Facts apply to a complete, exact run, so a comparison with any exclusion skips them.
    bool should_check_facts() const;
    /// Returns one phrase for each exclusion of the comparisons that have `coverage`.
    std::vector<std::string> describe_exclusions(const ComparisonCoverage& coverage) const;
};

/// Plays the scenario in `file`, compares the run with its golden, and checks its facts on the golden. Errors
/// are returned in the verdict.
Verdict verify_scenario(const std::filesystem::path& file, const VerifyOptions& options = {});

/// Like `verify_scenario` for each of `files`, in parallel. The built-in engine plays a replay once for the
/// replay and all of its clips.
std::vector<Verdict> verify_scenarios(std::span<const std::filesystem::path> files,
                                      const VerifyOptions& options, int job_count);

/// Throws `InputError` for a pattern that matches nothing in the traces of `verdicts` or the goldens of
/// `scenarios`. `scenarios` is the selection before sharding, so every shard gets the same result.
void validate_filters_for_scenarios(std::span<const Verdict> verdicts,
                                    std::span<const std::filesystem::path> scenarios,
                                    const VerifyOptions& options);

}  // namespace plumbline
