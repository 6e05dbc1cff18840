// Times stepping with drawing, on the workload of round_robin_bench.cpp.
#include <benchmark/benchmark.h>

#include "plumbline/render.hpp"
#include "random_play.hpp"

namespace plumbline {
namespace {

/// With a range of 0, the draw calls are listed but not rendered.
void step_and_render(benchmark::State& state) {
    constexpr int frame_count = 20'000;
    const std::filesystem::path game = get_benchmark_game();
    Renderer renderer{game.empty() ? Art::get_hit_shapes() : Art::read_game(game)};
    RandomPlay play{1};
    DrawCalls calls;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t round = 0; round < frame_count; ++round) {
            play.step_world(0, round, {nullptr, &calls});
            if (state.range(0) != 0) renderer.execute(calls);
        }
    }
    state.counters["steps"] = {frame_count, benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(step_and_render)->ArgName("pixels")->Arg(0)->Arg(1);

}  // namespace
}  // namespace plumbline
