#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "formats/scenario/scenario.hpp"

namespace plumbline {

/// The scenarios that share one recording: a replay, and the clips that are cut from it.
struct RecordingGroup {
    std::filesystem::path golden;
    /// The scenario to play. Its facts are those of every member, in order.
    Scenario recorded_scenario;
    std::vector<const Scenario*> members;
};

/// Groups `scenarios`, which must outlive the result, by their path under `golden_directory`. See
/// `get_golden_path`.
std::vector<RecordingGroup> group_by_golden(std::span<const Scenario> scenarios,
                                            const std::filesystem::path& golden_directory);

}  // namespace plumbline
