#include "recorder/recording_group.hpp"

#include <map>

#include "formats/import/scenario_paths.hpp"

namespace plumbline {

std::vector<RecordingGroup> group_by_golden(std::span<const Scenario> scenarios,
                                            const std::filesystem::path& golden_directory) {
    std::vector<RecordingGroup> groups;
    std::map<std::filesystem::path, std::size_t> group_indices;
    for (const Scenario& scenario : scenarios) {
        const std::filesystem::path golden = get_golden_path(scenario.file, golden_directory);
        const auto [entry, is_new] =
            group_indices.try_emplace(absolute(golden).lexically_normal(), groups.size());
        if (is_new) {
            groups.push_back({golden, scenario.get_recorded_scenario(), {}});
            groups.back().recorded_scenario.expect.clear();
        }
        RecordingGroup& group = groups[entry->second];
        group.members.push_back(&scenario);
        for (Fact fact : scenario.expect) {
            // A clip can end before its replay does.
            if (!fact.last_step && scenario.source_replay) fact.last_step = scenario.step_count - 1;
            group.recorded_scenario.expect.push_back(std::move(fact));
        }
    }
    return groups;
}

}  // namespace plumbline
