#pragma once

#include <random>
#include <vector>

#include "env/actions.hpp"
#include "game_path.hpp"
#include "plumbline/world.hpp"

namespace plumbline {

/// Worlds on levels 1 to 15 that play random held actions, as in benchmarks/python_bench.py. A new world
/// replaces one whose episode has ended.
class RandomPlay {
public:
    explicit RandomPlay(std::size_t world_count) : held_buttons_(world_count) {
        while (worlds_.size() < world_count) worlds_.push_back(generate_world());
    }

    const World& get_world(std::size_t index) const { return worlds_[index]; }

    /// `round` counts the earlier steps of this index.
    void step_world(std::size_t index, std::size_t round, WorldLogs logs = {}) {
        constexpr std::size_t hold_steps = 8;
        if (round % hold_steps == 0)
            held_buttons_[index] = env::discrete_actions[rng_() % env::discrete_actions.size()];
        World& world = worlds_[index];
        try {
            const Buttons buttons = held_buttons_[index];
            if ((logs.draw_calls != nullptr ? world.step(buttons, logs) : world.step(buttons)) ==
                StepOutcome::playing)
                return;
        } catch (const Unmodelled&) {  // NOLINT(bugprone-empty-catch)
            // The original game fails here, so the episode ends.
        }
        world = generate_world();
    }

private:
    World generate_world() {
        Setup setup;
        setup.seed = static_cast<std::int32_t>(rng_());
        return World::generated({.level = static_cast<int>(1 + rng_() % 15)}, layouts_, setup);
    }

    Layouts layouts_ = load_benchmark_layouts();
    std::mt19937 rng_{1};  // NOLINT(bugprone-random-generator-seed): every run must time the same workload.
    std::vector<World> worlds_;
    std::vector<Buttons> held_buttons_;
};

}  // namespace plumbline
