#pragma once

#include <format>
#include <string>
#include <utility>
#include <vector>

#include "env/batch.hpp"

namespace plumbline::env {

inline constexpr std::int64_t idle_action = 0, right_action = 2, up_action = 3, dropped_bomb_action = 14;

/// `keys` are the JSON members of a scenario, other than "format", "seed" and "steps".
inline EpisodeConfig make_config(const std::string& keys, ObservationConfig observation = {}) {
    return {.scenario = parse_scenario(R"({"format":"plumbline-scenario/1","seed":1,"steps":0,)" + keys + "}",
                                       "test"),
            .observation = std::move(observation)};
}

inline EpisodeConfig make_generated_config(std::vector<int> levels, std::vector<std::int32_t> seeds = {}) {
    EpisodeConfig config = make_config(R"("generate":{"level":1},"rooms":{})");
    config.levels = std::move(levels);
    config.seeds = std::move(seeds);
    return config;
}

/// Starts at the exit of a generated level.
inline EpisodeConfig make_config_at_exit() {
    std::vector<InstanceState> exits;
    make_world(make_generated_config({1}).scenario).instances_of(parse_object_name("oExit"), exits);
    return make_config(std::format(R"("generate":{{"level":1}},"rooms":{{}},"player":{{"x":{},"y":{}}})",
                                   exits.at(0)[Field::x] + 8, exits.at(0)[Field::y] + 8));
}

/// The observations of a batch.
struct TestArrays {
    TestArrays(const ObservationConfig& config, std::size_t world_count) {
        const Observer observer(config);
        for (const ArrayLayout& layout : observer.get_layouts())
            arrays.emplace_back(layout.get_byte_count() * world_count);
    }

    ObservationBuffers get_buffers() { return {arrays.begin(), arrays.end()}; }

    /// Returns the first world's array `layout_index`.
    template <class Array>
    Array get_array(std::size_t layout_index) const {
        return *reinterpret_cast<const Array*>(arrays.at(layout_index).data());
    }

    bool operator==(const TestArrays&) const = default;

    std::vector<std::vector<std::byte>> arrays;
};

/// A batch with its outputs. Each slot is reset with its own generator.
struct TestEnvironment {
    explicit TestEnvironment(const EpisodeConfig& config, const Batch::Options& options = {})
        : batch(config, options),
          observations(config.observation, batch.size()),
          final_observations(observations) {
        std::vector<std::optional<Batch::ResetRequest>> requests(batch.size());
        for (std::size_t index = 0; index < batch.size(); ++index)
            requests[index] = Batch::ResetRequest{Pcg64{.state_low = index + 1}};
        reset(requests);
    }

    void reset(const std::vector<std::optional<Batch::ResetRequest>>& requests) {
        results = batch.reset(requests, observations.get_buffers());
    }

    const StepResult& step(std::int64_t action) { return step(std::vector(batch.size(), action)); }
    const StepResult& step(std::span<const std::int64_t> actions) {
        results = batch.step(actions, observations.get_buffers(), final_observations.get_buffers());
        return results.front();
    }

    /// Repeats `action` until the first episode ends, at most `max_action_count` times.
    const StepResult& step_until_done(std::int64_t action, int max_action_count = 99) {
        for (int index = 0; index < max_action_count && !results[0].terminated && !results[0].truncated;
             ++index)
            step(action);
        return results.front();
    }

    Episode get_episode(std::size_t index = 0) {
        return batch.visit_slot(index,
                                [](const EpisodeConfig&, const Batch::Slot& slot) { return slot.episode; });
    }
    World get_world(std::size_t index = 0) { return get_episode(index).world; }

    Batch batch;
    TestArrays observations, final_observations;
    std::vector<StepResult> results;
};

}  // namespace plumbline::env
