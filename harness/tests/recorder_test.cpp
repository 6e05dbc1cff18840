// The recorder's handling of processes and goldens, with a shell script in place of Wine.
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "formats/import/scenario_file.hpp"
#include "recorder/goldens.hpp"
#include "recorder/recording_group.hpp"
#include "tests/helpers.hpp"
#include "tests/probe_output.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Probe = testing::ProbeOutput;

class FakeWine : public ::testing::Test {
protected:
    FakeWine() {
        scenario.level = {"@"};
        scenario.step_count = 1;
        for (const char* name : {"game", "supersound.dll", "d3d8.dll", "wine/ready"})
            write_file(directory / "cache" / name, "");
        write_script("wineserver", "echo $1 >>server.log");
        write_probe_output(7);
    }

    void SetUp() override {
        if (is_windows) GTEST_SKIP() << "Windows does not use Wine";
    }

    /// `boot` is the shell code that runs at each game start. Its function `reply` prints the output of two
    /// jobs.
    Recorder make_recorder(const std::string& boot = "reply", double timeout_seconds = 20) {
        write_script("wine", "echo $$ >>boots\nreply() { cat output; exec cat 3>&1 >/dev/null; }\n" + boot);
        const fs::path cache = directory / "cache";
        return Recorder({cache / "game", directory / "wine", directory / "wineserver", cache, cache},
                        {.timeout = ChildProcess::Seconds(timeout_seconds)});
    }

    void write_probe_output(double rng, double clear_color = 0) {
        Probe probe;
        probe.add_names();
        for (int job = 0; job < 2; ++job)
            probe.add_world({{Probe::rng, rng}, {Probe::time, 30.0}})
                .add_draw_call(DrawCallType::clear, {clear_color, 1})
                .add_world()
                .add_empty_report(protocol::ReportType::done);
        write_file(directory / "output", probe.get_bytes());
    }

    std::vector<int> read_game_pids() const {
        std::istringstream lines(read_file(directory / "boots"));
        return {std::istream_iterator<int>(lines), {}};
    }

    RecordingResult run_update_golden() {
        Recorder game = make_recorder();
        return update_golden(game, scenario, golden);
    }

    const TemporaryDirectory directory;
    const fs::path golden = directory / "golden/a.json";
    Scenario scenario;

private:
    void write_script(const char* name, const std::string& body) const {
        write_file(directory / name, "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + body + "\n");
        fs::permissions(directory / name, fs::perms::owner_all);
    }
};

TEST_F(FakeWine, ReusesProcessAcrossScenarios) {
    Recorder game = make_recorder();
    EXPECT_EQ(game.record_scenario(scenario), game.record_scenario(scenario));
    EXPECT_EQ(read_game_pids().size(), 1U);
}

TEST_F(FakeWine, RetriesOnceAfterProcessExit) {
    EXPECT_EQ(make_recorder("[ -e died ] && reply; touch died").record_scenario(scenario).size(), 2U);
    EXPECT_EQ(read_game_pids().size(), 2U);
}

TEST_F(FakeWine, ReportsSecondTimeoutAndLeavesNoProcessOrFile) {
    Recorder game = make_recorder("exec sleep 60", 0.5);
    EXPECT_THAT([&] { record_to_file(game, scenario, golden); },
                ThrowsMessage<GameProcessError>(HasSubstr("the game hung")));
    EXPECT_FALSE(exists(golden));
    for (const int id : read_game_pids()) EXPECT_FALSE(fs::exists("/proc/" + std::to_string(id)));
}

TEST_F(FakeWine, ExtendsTimeoutForTimingJob) {
    scenario.step_count = 3000;
    write_file(directory / "names", Probe().add_names().get_bytes());
    write_file(
        directory / "output",
        Probe().add_clock(1, 7).add_clock(3, 3007).add_empty_report(protocol::ReportType::done).get_bytes());
    EXPECT_EQ(make_recorder("cat names; sleep 3; reply", 2).measure_steps_per_second(scenario), 1500);
}

TEST_F(FakeWine, DoesNotRetryOrWriteAfterGmlError) {
    write_file(directory / "output",
               Probe().add_names().add_world().add_failure("Unknown variable").get_bytes());
    Recorder game = make_recorder();
    EXPECT_THAT([&] { record_to_file(game, scenario, golden); },
                ThrowsMessage<GameError>(HasSubstr("Unknown variable")));
    EXPECT_EQ(read_game_pids().size(), 1U);
    EXPECT_TRUE(!exists(golden.parent_path()) || fs::is_empty(golden.parent_path()));
}

TEST_F(FakeWine, StopsServerWhenLastLeaseIsReleased) {
    {
        const Recorder first = make_recorder();
        make_recorder();
        EXPECT_THAT(read_file(directory / "server.log"), ::testing::Not(HasSubstr("--kill")));
    }
    EXPECT_THAT(read_file(directory / "server.log"), HasSubstr("--kill"));
}

TEST_F(FakeWine, KeepsDifferingGolden) {
    EXPECT_TRUE(run_update_golden().written);
    EXPECT_FALSE(run_update_golden().written);
    const std::string before = read_file(golden);
    write_probe_output(8);
    EXPECT_FALSE(run_update_golden().is_golden_valid());
    EXPECT_EQ(read_file(golden), before);
}

TEST_F(FakeWine, UpdatesGoldenHashWhenStepsAreUnchanged) {
    run_update_golden();
    scenario.setup.ropes = 9;
    EXPECT_TRUE(run_update_golden().written);
    EXPECT_THAT(read_file(golden), HasSubstr(compute_scenario_hash(scenario)));
}

TEST_F(FakeWine, RejectsAndReplacesGoldenWithInvalidProvenance) {
    const Deltas steps = make_recorder().record_scenario(scenario);
    for (const Provenance& source : {make_engine_provenance(), Provenance{{{"kind", "original"}}}}) {
        MemorySource run(steps);
        write_trace(golden, source, run, OutputSignature::make_wildcard());
        Recorder game = make_recorder();
        EXPECT_FALSE(check_golden(game, scenario, golden).is_golden_valid());
        EXPECT_TRUE(run_update_golden().written);
        EXPECT_THAT(read_file(golden),
                    ::testing::AllOf(HasSubstr("original"), HasSubstr(compute_scenario_hash(scenario))));
    }
}

TEST_F(FakeWine, ReportsFailedFacts) {
    scenario.expect = {parse_fact("rng=7"), parse_fact("rng=8")};
    for (const char* phase : {"when it is written", "when it is kept"}) {
        const RecordingResult result = run_update_golden();
        ASSERT_EQ(result.fact_results.size(), 2U) << phase;
        EXPECT_TRUE(result.fact_results[0].holds);
        EXPECT_FALSE(result.fact_results[1].holds);
    }
}

TEST_F(FakeWine, AddsVariablesToGoldenAndKeepsThem) {
    run_update_golden();
    EXPECT_THAT(read_file(golden), ::testing::Not(HasSubstr("global.time")));
    Recorder game = make_recorder();
    EXPECT_TRUE(update_golden(game, scenario, golden, {RecordingDetail::all_variables}).written);
    const RecordingResult result = run_update_golden();
    EXPECT_TRUE(result.is_golden_valid() && !result.written);
    EXPECT_THAT(read_file(golden), HasSubstr(R"("global.time":30)"));
}

TEST_F(FakeWine, AddsDrawCallsToAGoldenAndThenChecksThem) {
    run_update_golden();
    scenario.has_draw_calls = true;
    EXPECT_TRUE(run_update_golden().written);
    EXPECT_THAT(read_file(golden), HasSubstr(R"({"step":0,"draw_calls":[["clear"]]})"));
    scenario.has_draw_calls = false;
    EXPECT_FALSE(run_update_golden().written);
    write_probe_output(7, 255);
    EXPECT_FALSE(run_update_golden().is_golden_valid());
}

TEST_F(FakeWine, RecordsTheVariablesThatFactsName) {
    run_update_golden();
    scenario.expect = {parse_fact("global.time=30")};
    const RecordingResult result = run_update_golden();
    EXPECT_TRUE(result.written && result.fact_results.at(0).holds);
    EXPECT_THAT(read_file(golden), HasSubstr(R"("extra_fields":"global.time")"));
}

TEST(RecordingGroup, ClipsShareTheRecordingOfTheirReplay) {
    const TemporaryDirectory directory;
    write_file(directory / "fidelity/replays/a.txt", "seed 1\nframes 100\n");
    write_file(directory / "fidelity/replays/b.txt", "seed 2\nframes 50\n");
    write_file(directory / "wiki/clips/c.toml", "replay = \"fidelity/replays/a.txt\"\nfrom = 10\nto = 19\n");
    std::vector<Scenario> scenarios;
    for (const char* name : {"wiki/clips/c.toml", "fidelity/replays/b.txt", "fidelity/replays/a.txt"}) {
        scenarios.push_back(read_scenario(directory / name));
        scenarios.back().expect = {parse_fact("rng=7")};
    }
    const std::vector<RecordingGroup> groups = group_by_golden(scenarios, "out");
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_EQ(groups[0].golden, "out/a.json");
    EXPECT_THAT(groups[0].members, ::testing::ElementsAre(scenarios.data(), &scenarios[2]));
    EXPECT_EQ(groups[0].recorded_scenario.step_count, 100);
    EXPECT_EQ(groups[0].recorded_scenario.expect.at(0).last_step, 19);
    EXPECT_EQ(groups[0].recorded_scenario.expect.at(1).last_step, std::nullopt);
}

TEST_F(FakeWine, RequiresForceToReplaceGoldenOfOtherScenario) {
    run_update_golden();
    scenario.setup.seed = 2;
    Recorder game = make_recorder();
    EXPECT_THAT(testing::capture_input_error([&] { record_to_file(game, scenario, golden); }),
                HasSubstr("--force"));
    EXPECT_TRUE(record_to_file(game, scenario, golden, {}, true).written);
}

TEST(RecordingJob, ContainsNoScenarioText) {
    Scenario scenario;
    scenario.title = scenario.origin = "game_end()";
    scenario.level = {"@game_end()"};
    EXPECT_THAT(Job::make_recording_job(scenario, {}).get_commands(), ::testing::Not(HasSubstr("game_end")));
}

TEST(RecordingJob, RejectsHighScoreNameThatTheRunnerCannotStore) {
    Scenario scenario;
    scenario.boot = {.high_scores = {{1, std::string(201, 'A')}}};
    EXPECT_THAT([&] { Job::make_recording_job(scenario, {}); },
                ThrowsMessage<GameError>(HasSubstr("high score 1")));
}

TEST(GameDirectory, WritesSettingsAndKeysInTheOrderOfTheGame) {
    const GameFiles files = make_boot_files({});
    EXPECT_EQ(files.at("settings.cfg"), "0\r\n1\r\n0\r\n1\r\n3\r\n15\r\n15");
    EXPECT_EQ(files.at("keys.cfg"), "38\r\n40\r\n37\r\n39\r\n90\r\n88\r\n67\r\n16\r\n65\r\n83\r\n70\r\n80");
}

TEST(GameDirectory, KeepsOnlyTheProgramAndTheCurrentFiles) {
    const TemporaryDirectory directory;
    for (const char* name : {"game", "supersound.dll", "d3d8.dll"})
        write_file(directory / "cache" / name, "");
    GameDirectory game({.game = directory / "cache/game",
                        .wine = {},
                        .wineserver = {},
                        .library_directory = directory / "cache",
                        .cache_directory = {}});
    game.protect_entries();
    game.replace_files({{"stats.txt", "1"}, {"levels/a.lvl", "2"}});
    game.replace_files({{"Levels/B.lvl", "3"}});
    std::vector<std::string> entries;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(game.get_path()))
        entries.push_back(entry.path().lexically_relative(game.get_path()).generic_string());
    EXPECT_THAT(entries, ::testing::UnorderedElementsAre("Spelunky.exe", "supersound.dll", "d3d8.dll",
                                                         "levels", "levels/B.lvl"));

    for (const std::string& path :
         std::vector<std::string>{"../a.txt", "levels/../../a.txt", (directory / "a.txt").string(),
                                  "levels\\a.lvl", "c:a.txt", "", "winmm.DLL", "D3D8.dll/a"})
        EXPECT_THROW(game.replace_files({{path, ""}}), GameError) << path;
    EXPECT_THROW(game.replace_files({{"a.txt", ""}, {"A.txt", ""}}), GameError);
}

TEST(RecordCommand, RejectsUnknownExecutable) {
    const TemporaryDirectory directory;
    write_file(directory / "Spelunky.exe", "MZ");
    const auto run_with_game = [&](const char* command) {
        return testing::run_plumbline({command, "--game", (directory / "Spelunky.exe").string()});
    };
    const std::string expected = "not the unmodified Spelunky Classic 1.1";
    EXPECT_THAT(run_with_game("record"), testing::ExitsWith(2, testing::StderrContains(expected)));
    EXPECT_THAT(run_with_game("fuzz"), testing::ExitsWith(2, testing::StderrContains(expected)));
    EXPECT_THAT(run_with_game("doctor"), testing::PrintsResult(2, expected));
}

TEST(RecordCommand, NamesUnsupportedReplayAndContinues) {
    const TemporaryDirectory directory;
    write_file(directory / "replays/a.txt", "seed 1\nframes 5\njoystick\n");
    const auto run_record = [&] {
        return testing::run_plumbline({"record", "replays", "--game", "missing.exe"}, directory.get_path());
    };
    EXPECT_THAT(run_record(), testing::ExitsWith(2, testing::StderrContains("joystick")));
    write_file(directory / "replays/b.txt", "seed 1\nframes 5\n");
    const auto result = run_record();
    EXPECT_THAT(result, testing::ExitsWith(2, testing::StdoutContains("refused a: ")));
    EXPECT_THAT(result, testing::ExitsWith(2, testing::StderrContains("missing.exe")));
}

TEST(RecordCommand, RejectsOutputThatOverwritesScenario) {
    const TemporaryDirectory directory;
    fs::copy_file(testing::get_source_path("scenarios/water/swim.json"), directory / "a.json");
    EXPECT_THAT(testing::run_plumbline({"record", "a.json", "-o", "./a.json"}, directory.get_path()),
                testing::ExitsWith(2, testing::StderrContains("one of the inputs")));
}

}  // namespace
}  // namespace plumbline
