// Times many worlds that step in round-robin order on one thread, as in reinforcement learning. The workload
// is that of benchmarks/python_bench.py, without observations.
#include <benchmark/benchmark.h>

#include "random_play.hpp"

namespace plumbline {
namespace {

void step_round_robin(benchmark::State& state) {
    constexpr int total_step_count = 400'000;
    const auto world_count = static_cast<std::size_t>(state.range(0));
    const bool should_prefetch = state.range(1) != 0;
    RandomPlay play{world_count};
    const std::size_t round_count = total_step_count / world_count;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t round = 0; round < round_count; ++round) {
            // Alternate rounds run in reverse, so that each begins with the most recently cached worlds.
            for (std::size_t offset = 0; offset < world_count; ++offset) {
                const std::size_t index = round % 2 == 0 ? offset : world_count - 1 - offset;
                if (should_prefetch) play.get_world(index).prefetch();
                play.step_world(index, round);
            }
        }
    }
    state.counters["steps"] = {static_cast<double>(round_count * world_count),
                               benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(step_round_robin)->ArgNames({"worlds", "prefetch"})->ArgsProduct({{16, 256, 1024}, {0, 1}});

/// A fixed number of steps of one world, for Callgrind.
void step_for_profile(benchmark::State& state) {
    RandomPlay play{1};
    for (std::size_t round = 0; [[maybe_unused]] auto iteration : state) play.step_world(0, round++);
}
BENCHMARK(step_for_profile)->Iterations(100'000);

}  // namespace
}  // namespace plumbline
