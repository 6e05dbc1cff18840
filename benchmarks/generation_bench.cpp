// Times the generation of whole levels, each from a new seed.
#include <benchmark/benchmark.h>

#include "game_path.hpp"
#include "plumbline/world.hpp"

namespace plumbline {
namespace {

void generate_levels(benchmark::State& state, const Generate& level) {
    const Layouts layouts = load_benchmark_layouts();
    Setup setup;
    while (state.KeepRunning()) {
        ++setup.seed;
        benchmark::DoNotOptimize(World::generated(level, layouts, setup));
    }
    state.counters["levels"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
}

BENCHMARK_CAPTURE(generate_levels, mines, Generate{.level = 3});
BENCHMARK_CAPTURE(generate_levels, jungle, Generate{.level = 5});
BENCHMARK_CAPTURE(generate_levels, flooded, Generate{.level = 6, .flooded = true});
BENCHMARK_CAPTURE(generate_levels, black_market, Generate{.level = 7, .black_market = true});
BENCHMARK_CAPTURE(generate_levels, ice_caves, Generate{.level = 10});
BENCHMARK_CAPTURE(generate_levels, temple, Generate{.level = 14});
BENCHMARK_CAPTURE(generate_levels, city_of_gold, Generate{.level = 15, .city_of_gold = true});
BENCHMARK_CAPTURE(generate_levels, olmec, Generate{.level = 16});

}  // namespace
}  // namespace plumbline
