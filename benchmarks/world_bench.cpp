// Times stepping, copying and loading a world. Where a scenario is replayed, only its steps are timed.
#include <benchmark/benchmark.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/import/scenario_file.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"
#include "game_path.hpp"
#include "plumbline/world.hpp"

namespace plumbline {
namespace {

using Clock = std::chrono::steady_clock;

Scenario read_mission(const std::string& name) {
    return read_scenario(PLUMBLINE_SOURCE_DIR "/scenarios/" + name + ".json");
}

struct Replay {
    std::string name;
    World start;
    std::vector<Buttons> buttons;

    explicit Replay(const Scenario& scenario)
        : name(scenario.file.stem()),
          start(make_world(scenario, {get_benchmark_game()})),
          buttons(make_button_timeline(scenario)) {}

    /// Replays the scenario in `world`, and returns the duration of its steps in seconds.
    double time_steps(World& world) const {
        world = start;
        const Clock::time_point start_time = Clock::now();
        for (const Buttons held : buttons) world.step(held);
        return std::chrono::duration<double>(Clock::now() - start_time).count();
    }

    /// Sets the counter `name` to the steps per second. Google Benchmark sums the counters of all threads.
    void report_step_rate(benchmark::State& state, double seconds) const {
        state.counters[name] = static_cast<double>(std::ssize(buttons) * state.iterations()) / seconds;
    }
};

void step_mission(benchmark::State& state, const std::string& name) {
    const Replay replay{read_mission(name)};
    World world = replay.start;
    double seconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double elapsed_seconds = replay.time_steps(world);
        state.SetIterationTime(elapsed_seconds);
        seconds += elapsed_seconds;
    }
    replay.report_step_rate(state, seconds);
}

/// Times writing a scenario's trace to a new file, including level loading and the start state.
void trace_mission(benchmark::State& state, const std::string& name) {
    const Scenario scenario = read_mission(name);
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("plumbline-bench-" + std::to_string(getpid()) + ".json");
    for ([[maybe_unused]] auto iteration : state) {
        EngineSource source{scenario};
        write_trace(file, make_engine_provenance(), source);
        std::filesystem::remove(file);
    }
    state.counters["steps"] = {static_cast<double>(scenario.step_count),
                               benchmark::Counter::kIsIterationInvariantRate};
}

void register_mission_benchmarks() {
    for (const std::string name :
         {"tree/climb", "tree/felled", "tree/felled-living", "water/drain", "water/swim"}) {
        benchmark::RegisterBenchmark(("step_mission/" + name).c_str(), step_mission, name)
            ->UseManualTime()
            ->ThreadRange(1, name == "water/swim" ? 2 : 1);
        benchmark::RegisterBenchmark(("trace_mission/" + name).c_str(), trace_mission, name)->UseRealTime();
    }
}

/// Plays the scenarios of `directory` in sequence, so that the branch predictor cannot memorise any of them.
void step_set(benchmark::State& state, const std::filesystem::path& directory) {
    std::vector<Replay> replays;
    for (const auto& file : std::filesystem::directory_iterator(directory))
        replays.emplace_back(read_scenario(file));
    const std::size_t replay_count = replays.size();
    World world = replays.front().start;
    std::vector<double> seconds(replay_count);
    for ([[maybe_unused]] auto iteration : state) {
        double total_seconds = 0;
        for (std::size_t i = 0; i < replay_count; ++i) {
            const double elapsed_seconds = replays[i].time_steps(world);
            seconds[i] += elapsed_seconds;
            total_seconds += elapsed_seconds;
        }
        state.SetIterationTime(total_seconds);
    }
    for (std::size_t i = 0; i < replay_count; ++i) replays[i].report_step_rate(state, seconds[i]);
}

/// `scripts/bench` writes the scenario sets to the directory PLUMBLINE_BENCH_SETS.
void register_set_benchmarks() {
    const char* sets_directory = std::getenv("PLUMBLINE_BENCH_SETS");
    if (sets_directory == nullptr) return;
    for (const std::filesystem::path& directory : std::filesystem::directory_iterator(sets_directory))
        benchmark::RegisterBenchmark(("step_set/" + directory.filename().string()).c_str(), step_set,
                                     directory)
            ->UseManualTime();
}

/// Returns the custom level with the maximum number of blocks.
std::vector<std::string> make_solid_level() {
    std::vector<std::string> rows(level_rows, std::string(level_columns, '2'));
    rows[1][1] = '@';
    return rows;
}

void copy_world(benchmark::State& state, int level) {
    Scenario scenario;
    scenario.generate = {.level = level};
    if (get_benchmark_game().empty()) scenario.rooms.emplace();
    scenario.step_count = 30;
    const World source = play_scenario(scenario, {get_benchmark_game()});
    World copy = source;
    for ([[maybe_unused]] auto iteration : state) {
        copy = source;
        benchmark::ClobberMemory();
    }
}
BENCHMARK_CAPTURE(copy_world, mines, 3);
BENCHMARK_CAPTURE(copy_world, jungle, 6);
BENCHMARK_CAPTURE(copy_world, ice_caves, 10);
BENCHMARK_CAPTURE(copy_world, temple, 14);
BENCHMARK_CAPTURE(copy_world, olmec, 16);

void load_level(benchmark::State& state, const std::vector<std::string>& rows) {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(World::custom(rows));
}
BENCHMARK_CAPTURE(load_level, pool, read_mission("water/swim").level);
BENCHMARK_CAPTURE(load_level, solid, make_solid_level());

}  // namespace
}  // namespace plumbline

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
    plumbline::register_mission_benchmarks();
    plumbline::register_set_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
