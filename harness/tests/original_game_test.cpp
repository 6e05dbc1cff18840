// These tests play the original game, and skip without it. Set SPELUNKY_EXE to run them.
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <format>
#include <random>

#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/resource_names.hpp"
#include "formats/trace/state.hpp"
#include "formats/trace/trace_file.hpp"
#include "fuzz/dry_run.hpp"
#include "fuzz/random_scenario.hpp"
#include "recorder/recorder.hpp"
#include "support/catalogue_names.hpp"
#include "support/random_generator.hpp"
#include "tests/helpers.hpp"

namespace plumbline {
namespace {

using fuzz::DryRun;
using fuzz::perform_dry_run;
using fuzz::ScenarioKind;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Scenario read_bundled_scenario(const std::string& name) {
    return read_scenario(testing::get_source_path("scenarios/" + name + ".json"));
}

Deltas read_golden_deltas(const Scenario& scenario) {
    return collect_deltas(*open_trace(get_golden_path(scenario.file)));
}

Deltas record_all_variables(Recorder& recorder, const Scenario& scenario) {
    Deltas deltas;
    recorder.record_scenario(scenario, {RecordingDetail::all_variables},
                             [&](DeltaSource& source) { deltas = collect_deltas(source); });
    return deltas;
}

std::vector<std::string_view> list_entered_rooms(const Deltas& run) {
    std::vector<std::string_view> rooms;
    for (const Delta& delta : run) {
        if (delta.enters_room()) rooms.push_back(delta.get_entered_room().get_name().get_text());
    }
    return rooms;
}

Value get_final_value(const Deltas& run, std::string_view world_field) {
    TraceState state;
    for (const Delta& delta : run) state.apply_delta(delta);
    return state.get_world()[Name(world_field)];
}

using EventType = InputEvent::Type;
constexpr KeyCode enter_key = 0x0d, escape_key = 0x1b, f2_key = 0x71, f3_key = 0x72, f9_key = 0x78,
                  f10_key = 0x79;

/// Appends `events` on the next step, and then a step without input.
void append_events(Scenario& scenario, std::initializer_list<InputEvent> events) {
    for (const InputEvent& event : events) scenario.events.push_back({scenario.step_count, event});
    scenario.step_count += 2;
}

void append_keystrokes(Scenario& scenario, std::initializer_list<KeyCode> keys) {
    for (const KeyCode key : keys) {
        append_events(scenario, {{EventType::press_key, key}});
        append_events(scenario, {{EventType::release_key, key}});
    }
}

void append_click(Scenario& scenario, int x, int y) {
    append_events(scenario, {{.type = EventType::move_mouse, .x = x, .y = y}});
    append_events(scenario, {{EventType::press_mouse}});
    append_events(scenario, {{EventType::release_mouse}});
}

/// Returns a scenario that skips the intro, and ends on the title screen.
Scenario make_title_scenario(Boot boot = {}) {
    Scenario scenario;
    scenario.boot = std::move(boot);
    for (int press = 0; press < 2; ++press) {
        append_keystrokes(scenario, {'X'});
        scenario.step_count += 20;
    }
    return scenario;
}

Scenario make_menu_scenario(Boot boot = {}) {
    Scenario scenario = make_title_scenario(std::move(boot));
    append_keystrokes(scenario, {f3_key});
    return scenario;
}

/// Saves the level Q in the editor, and then opens the load-level menu.
Scenario make_editor_scenario() {
    Scenario scenario = make_title_scenario();
    append_keystrokes(scenario, {f2_key, 'Q', enter_key});
    append_click(scenario, 300, 300);
    append_events(scenario, {{EventType::wheel_up}});
    append_click(scenario, 400, 300);
    append_keystrokes(scenario, {escape_key, 'Y', f3_key});
    return scenario;
}

class OriginalGame : public ::testing::Test {
protected:
    void SetUp() override {
        const char* game = std::getenv("SPELUNKY_EXE");
        const InstallationStatus status = check_installation(game == nullptr ? "" : game);
        for (const Prerequisite& prerequisite : status.prerequisites) {
            if (!prerequisite.is_met) GTEST_SKIP() << prerequisite.detail;
        }
        installation = status.paths;
    }

    Installation installation;
};

TEST_F(OriginalGame, CapturingDrawCallsChangesNoField) {
    Scenario scenario = read_bundled_scenario("water/swim");
    scenario.has_draw_calls = true;
    const Deltas recording = Recorder(installation).record_scenario(scenario);
    EXPECT_TRUE(std::ranges::equal(recording, read_golden_deltas(scenario), &Delta::has_same_changes));
    EXPECT_THAT(testing::format_draw_calls(recording.back()), ::testing::Contains("background bgCave"));
    EXPECT_TRUE(recording == Recorder(installation, {.is_unoptimized = true}).record_scenario(scenario));
}

TEST_F(OriginalGame, ResourceIndicesMatchTheGame) {
    const auto wine = is_windows ? nullptr : std::make_unique<WinePrefix>(installation);
    const RunningGame game(installation, wine.get(), {});
    for (std::int32_t index = 0; const Name name : get_sprite_names_by_index())
        EXPECT_EQ(game.get_symbols().get_sprite(index++), name);
    for (std::int32_t index = 0; const Name name : get_background_names_by_index())
        EXPECT_EQ(game.get_symbols().get_background(index++), name);
}

TEST_F(OriginalGame, RecordingIsIndependentOfEarlierScenarios) {
    Recorder recorder(installation);
    for (const char* name : {"water/drain", "tree/felled", "water/swim", "tree/felled", "water/drain"}) {
        const Scenario scenario = read_bundled_scenario(name);
        EXPECT_TRUE(recorder.record_scenario(scenario) == read_golden_deltas(scenario)) << name;
    }
}

TEST_F(OriginalGame, FastPathsAndProcessReusePreserveAllVariables) {
    Recorder optimized(installation), unoptimized(installation, {.is_unoptimized = true});
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Scenario scenario =
            perform_dry_run(generate_random_scenario(ScenarioKind::jungle, seed, {200})).scenario;
        EXPECT_TRUE(record_all_variables(optimized, scenario) == record_all_variables(unoptimized, scenario))
            << seed;
    }
}

TEST_F(OriginalGame, RecordedStartReproducesGolden) {
    const Scenario scenario = read_bundled_scenario("tree/felled");
    Scenario captured = scenario;
    captured.start = Recorder(installation).record_start(scenario);
    EngineSource played(captured);
    EXPECT_TRUE(collect_deltas(played) == read_golden_deltas(scenario));
}

TEST_F(OriginalGame, GeneratedLevelMatchesRecordedStart) {
    Recorder recorder(installation);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const DryRun generated = perform_dry_run(generate_random_scenario(ScenarioKind::generated, seed));
        Scenario captured = generated.scenario;
        captured.start = recorder.record_start(captured);
        EXPECT_TRUE(perform_dry_run(captured).deltas == generated.deltas) << seed;
    }
}

TEST_F(OriginalGame, FelledTreeSeedReproducesGolden) {
    Scenario scenario = read_bundled_scenario("tree/felled");
    scenario.start.reset();
    EngineSource generated(scenario, {installation.game});
    EXPECT_TRUE(collect_deltas(generated) == read_golden_deltas(scenario));
}

/// The seeds differ from run to run, unless --gtest_random_seed is given.
TEST_F(OriginalGame, GeneratedStartsMatchOnRandomSeeds) {
    Recorder recorder(installation);
    RandomGenerator rng(::testing::UnitTest::GetInstance()->random_seed());
    for (int iteration = 0; iteration < 100; ++iteration) {
        const int jungle = 5 + iteration % 4, temple = 13 + iteration % 3;
        for (const Generate& level : {Generate{jungle}, Generate{.level = jungle, .flooded = true},
                                      Generate{.level = jungle, .black_market = true}, Generate{temple}}) {
            Scenario scenario;
            scenario.setup.seed = rng.next_int32();
            scenario.generate.emplace(level).dark_allowed = true;
            EngineSource generated(scenario, {installation.game});
            EXPECT_TRUE(collect_deltas(generated) == recorder.record_scenario(scenario))
                << format_scenario(scenario);
        }
    }
}

TEST_F(OriginalGame, RecordsPastExitWithoutAffectingNextRecording) {
    Scenario exit_scenario;
    exit_scenario.level = {"@X", "22"};
    exit_scenario.step_count = 300;
    exit_scenario.inputs = {
        {0, Button::right, 7}, {20, Button::up, 5}, {100, Button::attack, 1}, {200, Button::attack, 1}};
    Recorder recorder(installation);
    const Deltas run = recorder.record_scenario(exit_scenario);
    EXPECT_THAT(list_entered_rooms(run), ElementsAre("rTransition1", "rLoadLevel"));
    EXPECT_EQ(run.size(), 301U);
    EXPECT_TRUE(recorder.record_scenario(read_bundled_scenario("water/swim")) ==
                read_golden_deltas(read_bundled_scenario("water/swim")));
}

TEST_F(OriginalGame, BootAndLevelRecordingsAreIndependentOfTheirOrder) {
    Scenario quit =
        make_title_scenario({.seed = 5, .high_scores = {{9'000'500, "MONEY"}, {8'000'001, "TIME"}}});
    append_keystrokes(quit, {f9_key, escape_key, f10_key});
    Scenario stand_ins = make_title_scenario({.settings = {.fullscreen = true, .screen_scale = 4}});
    stand_ins.rooms.emplace();
    append_events(stand_ins,
                  {{EventType::press_key, 'Z'}, {EventType::press_mouse}, {EventType::close_window}});
    Scenario death;
    death.level = {"@", "", "", "^", "1"};
    death.setup.money = 700;
    death.step_count = 150;
    std::vector<std::pair<Scenario, Deltas>> cases;
    Recorder optimized(installation), unoptimized(installation, {.is_unoptimized = true});
    for (const Scenario& scenario :
         {quit, stand_ins, death, make_editor_scenario(), make_menu_scenario(),
          make_menu_scenario({.files = {{"levels/a.lvl", ""}, {"stats.txt", "SPELUNKY STATS\r\n"}}})})
        cases.emplace_back(scenario, record_all_variables(unoptimized, scenario));

    std::mt19937 rng(static_cast<unsigned>(::testing::UnitTest::GetInstance()->random_seed()));
    for (int round = 0; round < 4; ++round) {
        std::ranges::shuffle(cases, rng);
        for (const auto& [scenario, expected] : cases)
            EXPECT_TRUE(record_all_variables(optimized, scenario) == expected) << format_scenario(scenario);
    }
}

TEST_F(OriginalGame, BootAppliesHighScoresSettingsAndKeys) {
    Boot boot{.high_scores = {{9'000'500, R"("); game_end(); //)"}},
              .settings = {.down_to_run = true, .music_volume = 4}};
    boot.keys.buttons[std::to_underlying(Button::left)] = 'J';
    boot.keys.flare = 'K';
    Recorder recorder(installation);
    const Deltas run = record_all_variables(recorder, make_title_scenario(boot));
    EXPECT_THAT(list_entered_rooms(run), ElementsAre("rIntro", "rTitle"));
    EXPECT_EQ(get_final_value(run, "global.firstTime"), Value(0.0));
    EXPECT_EQ(get_final_value(run, "global.downToRun"), Value(1.0));
    EXPECT_EQ(get_final_value(run, "global.musicVol"), Value(4.0));
    EXPECT_EQ(get_final_value(run, "global.keyLeftVal"), Value('J'));
    EXPECT_EQ(get_final_value(run, "global.keyFlareVal"), Value('K'));
    EXPECT_EQ(get_final_value(record_all_variables(recorder, make_title_scenario()), "global.firstTime"),
              Value(1.0));
}

TEST_F(OriginalGame, SavedLevelExistsOnlyInItsOwnRecording) {
    Recorder recorder(installation);
    const Deltas run = record_all_variables(recorder, make_editor_scenario());
    EXPECT_THAT(list_entered_rooms(run),
                ElementsAre("rIntro", "rTitle", "rLevelEditor", "rTitle", "rLoadLevel"));
    EXPECT_EQ(get_final_value(run, "oLoadLevel.levelList"), Value(Name("q")));
    EXPECT_EQ(get_final_value(record_all_variables(recorder, make_menu_scenario()), "oLoadLevel.levelList"),
              Value(Name()));
}

TEST_F(OriginalGame, ExitEndsTheTraceButNotTheProcess) {
    Scenario scenario = make_title_scenario();
    const auto close_step = static_cast<std::size_t>(scenario.step_count);
    append_events(scenario, {{EventType::close_window}});
    Recorder recorder(installation);
    const Deltas run = recorder.record_scenario(scenario);
    EXPECT_THAT(run.at(close_step + 1).world, ElementsAre(Assignment{world_id, fields::room, Name()}));
    EXPECT_EQ(run.at(close_step + 2), Delta());
    EXPECT_GT(recorder.measure_steps_per_second(scenario), 0);
}

TEST_F(OriginalGame, RefusesLevelOutsideTheGameDirectory) {
    const TemporaryDirectory outside;
    write_file(outside / "b.lvl", "");
    std::string level = std::format("{:0<40}\r\n{:0<40}\r\n", "@X", "111");
    for (int row = 2; row < level_rows; ++row) level += std::string(level_columns, '0') + "\r\n";
    level += std::format("A\r\nCAVE\r\n4\r\n4\r\n4\r\n../../{}/b\r\n0\r\n0",
                         outside.get_path().filename().string());
    Scenario scenario = make_menu_scenario({.files = {{"levels/a.lvl", level}}});
    append_keystrokes(scenario, {'A', enter_key});
    const int start = scenario.step_count;
    scenario.inputs = {{start, Button::right, 7},
                       {start + 20, Button::up, 5},
                       {start + 100, Button::attack, 1},
                       {start + 200, Button::attack, 1}};
    scenario.step_count += 300;
    EXPECT_THAT([&] { Recorder(installation).record_scenario(scenario); },
                ThrowsMessage<GameError>(HasSubstr("outside its directory")));
}

TEST_F(OriginalGame, EditorCannotDeleteOutsideTheGameDirectoryOrUseADevice) {
    constexpr KeyCode period_key = 190;
    Scenario parent_directory = make_title_scenario(), device = make_title_scenario();
    append_keystrokes(parent_directory, {f2_key, period_key, period_key, enter_key, escape_key, 'Y'});
    append_keystrokes(device, {f2_key, 'N', 'U', 'L', enter_key, escape_key, 'Y'});
    ASSERT_THAT([&] { Recorder(installation).record_scenario(parent_directory); },
                ThrowsMessage<GameError>(HasSubstr(R"(tried to delete "..")")));
    EXPECT_THAT([&] { Recorder(installation).record_scenario(device); },
                ThrowsMessage<GameError>(HasSubstr("outside its directory")));
}

TEST_F(OriginalGame, ReportsGmlErrorWithStep) {
    const Scenario scenario =
        read_scenario(testing::get_source_path("harness/tests/failing/doors-blown.json"));
    EXPECT_THAT([&] { Recorder(installation).record_scenario(scenario); },
                ThrowsMessage<GameError>(HasSubstr("on step 162, the game raised a GML error")));
}

TEST_F(OriginalGame, InterruptedRecordingLeavesNoFile) {
    if (is_windows) GTEST_SKIP() << "Windows cannot send Ctrl-C to a single process";
    const TemporaryDirectory directory, temp_directory;
    write_file(
        directory / "long.json",
        R"({"format": "plumbline-scenario/1", "seed": 1, "steps": 900000, "level": ["@"], "inputs": []})");
    ChildProcess program(
        {.arguments = {"timeout", "--preserve-status", "--signal=INT", "5", PLUMBLINE_PROGRAM, "record",
                       "long.json", "-o", "out.json", "--game", installation.game.string()},
         .working_directory = directory.get_path(),
         .environment = {{"TMPDIR", temp_directory.get_path().string()}}});
    EXPECT_EQ(program.wait_for_exit(std::chrono::minutes(1)), 128 + SIGINT);
    std::filesystem::remove(directory / "long.json");
    EXPECT_TRUE(is_empty(directory.get_path()));
    EXPECT_TRUE(is_empty(temp_directory.get_path()));
}

}  // namespace
}  // namespace plumbline
