// A custom level that a replay loads through the menus must play like the recording that starts in the level.
#include <gmock/gmock.h>

#include "compare/explain.hpp"
#include "formats/import/import.hpp"
#include "formats/import/replay_writer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

/// Returns the boot seed for which the RNG state is `state` after the first `step_count` steps of `scenario`.
/// The stand-in menus make a fixed number of RNG calls, so that state is an affine function of the seed.
std::int32_t find_boot_seed(Scenario scenario, int step_count, std::int32_t state) {
    scenario.step_count = step_count;
    const auto compute_state = [&](std::int32_t seed) {
        scenario.boot.value().seed = seed;
        return static_cast<std::uint32_t>(
            static_cast<std::int64_t>(play_scenario(scenario).state()[WorldField::rng]));
    };
    const std::uint32_t offset = compute_state(0), factor = compute_state(1) - offset;
    std::uint32_t inverse = factor;
    for (int iteration = 0; iteration < 4; ++iteration) inverse *= 2 - factor * inverse;
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(state) - offset) * inverse);
}

/// Returns the steps of `source` from `first_frame`, with the start of a run that starts in the level.
Deltas skip_menu_steps(DeltaSource& source, int first_frame) {
    Replay replay(source);
    while (replay.get_step() < first_frame - 1 && replay.advance()) {
    }
    Deltas deltas(1);
    replay.get_state().get_world().for_each_field([&](Name field, Value value) {
        if (field != fields::room && field != fields::level)
            deltas[0].world.push_back({world_id, field, value});
    });
    for (const Record* instance : replay.get_state().list_instances()) {
        instance->for_each_field(
            [&](Name field, Value value) { deltas[0].spawn.push_back({instance->get_id(), field, value}); });
    }
    deltas.append_range(collect_deltas(replay));
    return deltas;
}

TEST(LoadMenuReplay, MatchesTheGoldenOfItsScene) {
    CompareOptions options;
    options.pairing = Pairing::order;          // The menus have used ids.
    options.ignored_objects = {"oHardBlock"};  // The stand-in room has its own border.
    for (const char* name : {"tree/climb.json", "water/swim.json"}) {
        const Scenario scene = read_scenario(get_source_path("scenarios") / name);
        const auto [text, first_frame] = format_replay(scene);
        Scenario scenario = import_replay(text, "replay.txt").scenario;
        scenario.rooms.emplace();
        Boot boot = scenario.boot.value_or(Boot{});
        boot.seed = find_boot_seed(scenario, first_frame - 1, scene.setup.seed);
        scenario.boot = boot;

        EngineSource engine(scenario);
        const Deltas deltas = skip_menu_steps(engine, first_frame);
        MemorySource actual(deltas);
        TraceReader golden(get_golden_path(scene.file));
        const Comparison comparison = compare_traces(golden, actual, options);
        EXPECT_TRUE(comparison.is_match()) << name << ": " << format_headline(comparison);
    }
}

}  // namespace
}  // namespace plumbline::testing
