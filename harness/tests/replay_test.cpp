#include <gmock/gmock.h>

#include <format>
#include <random>

#include "formats/import/import.hpp"
#include "formats/import/load_menu.hpp"
#include "formats/import/replay_writer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/events.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Scenario parse_test_replay(std::string_view text) { return import_replay(text, "a.txt").scenario; }

std::string get_replay_error(std::string_view text) {
    return capture_input_error([&] { parse_test_replay(text); });
}

Scenario parse_boot_members(std::string_view members) {
    return parse_scenario(
        std::format(R"({{"format": "plumbline-scenario/1", "seed": 3, "steps": 9, {}}})", members), "a.json");
}

std::string get_boot_error(std::string_view members) {
    return capture_input_error([&] { parse_boot_members(members); });
}

std::string read_sample_replay() {
    return read_file(get_source_path("harness/tests/fuzzers/scenario/replay.txt"));
}

TEST(BootScenario, HasAStableCanonicalText) {
    const Scenario scenario =
        parse_boot_members(R"("boot": {"keys": {"jump": "space"}, "settings": {"down_to_run": true}},
        "events": ["4 press x", "2 hold X 2", "8 mouse -1 2", "9 close"],
        "inputs": [{"step": 4, "button": "jump", "hold": 1}])");
    EXPECT_EQ(format_canonical_scenario(scenario),
              "seed 3\nsteps 9\nboot\nsettings 0 1 1 1 3 15 15\nkeys 38 40 37 39 32 88 67 16 65 83 70 80\n"
              "2 press X\n4 press X\n4 release X\n4 press space\n5 release space\n8 mouse -1 2\n");
    EXPECT_EQ(get_step_buttons(scenario, 3), Buttons{Button::attack});
    EXPECT_EQ(get_step_buttons(scenario, 4), Buttons{Button::jump});
}

TEST(BootScenario, RejectsInvalidMembers) {
    EXPECT_THAT(get_boot_error(R"("boot": {}, "life": 4)"), HasSubstr("life: cannot be combined"));
    EXPECT_THAT(get_boot_error(R"("boot": {}, "level": [])"), HasSubstr("level: cannot be combined"));
    EXPECT_THAT(get_boot_error(R"("level": [], "events": [])"), HasSubstr("events: are for"));
    EXPECT_THAT(get_boot_error(R"("boot": {}, "events": ["1 press vk1"])"),
                HasSubstr("events[0]: unknown key"));
    EXPECT_THAT(get_boot_error(R"("boot": {"keys": {"jmup": "Q"}})"), HasSubstr("\"jump\""));
    for (const std::string_view path : {"../a.txt", "/a.txt", "levels//a", "c:a.txt", "levels/./a"})
        EXPECT_THAT(get_boot_error(std::format(R"("boot": {{"files": {{"{}": ""}}}})", path)),
                    HasSubstr("not a relative path"));
    EXPECT_THAT(get_boot_error(R"("boot": {"files": {"d3d8.dll": ""}})"), HasSubstr("must end in"));
    EXPECT_THAT(get_boot_error(R"("boot": {"files": {"Keys.cfg": ""}})"), HasSubstr("use \"keys\""));
    EXPECT_THAT(get_boot_error(R"("boot": {"files": {"a.txt": "", "A.txt": ""}})"), HasSubstr("conflicts"));
}

TEST(BootScenario, KeepsTheOrderOfEventsWhenItWritesHolds) {
    std::minstd_rand rng(1);  // NOLINT(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp)
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<TimedEvent> events, parsed;
        for (int index = 0; index < 12; ++index) {
            const auto step = rng() % 4;
            const std::string_view verb = rng() % 2 == 0 ? "press" : "release";
            parse_event_line(std::format("{} {} {}", step, verb, rng() % 3), events);
        }
        sort_events(events);
        for (const std::string& line : format_event_lines(events)) parse_event_line(line, parsed);
        sort_events(parsed);
        ASSERT_EQ(parsed, events) << join_text(format_event_lines(events), "\n");
    }
    EXPECT_THAT(format_event_lines(parse_test_replay("1 press 13\n5 release return").events),
                ElementsAre("1 hold enter 4"));
}

TEST(ReplayFile, ReadsEveryDirectiveAndHashesLikeItsConversions) {
    const Scenario scenario = parse_test_replay(read_sample_replay());
    Boot expected{
        .seed = -5,
        .high_scores = {{9'000'100, "MONEY"}},
        .settings = {.down_to_run = true, .screen_scale = 2},
        .files = {{"gamepad.cfg", "1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n7\r\n8"}, {"levels/a.lvl", "1@1\r\n#"}}};
    expected.keys.buttons[std::to_underlying(Button::jump)] = ' ';
    EXPECT_EQ(scenario.boot, expected);
    EXPECT_EQ(scenario.step_count, 90);
    EXPECT_EQ(scenario.expect.size(), 2U);
    const std::string canonical_text = format_canonical_scenario(scenario);
    EXPECT_EQ(format_canonical_scenario(parse_scenario(format_scenario(scenario), "a.json")), canonical_text);
    EXPECT_EQ(format_canonical_scenario(parse_test_replay(format_replay(scenario).text)), canonical_text);
    EXPECT_EQ(format_canonical_scenario(parse_test_replay(
                  "\xEF\xBB\xBF" + replace_all(read_sample_replay(), "\n", " \r\n\t") + "TIME 5")),
              canonical_text);
    EXPECT_EQ(parse_test_replay("3 hold X 2").step_count, 6);
    EXPECT_EQ(parse_test_replay("seed 1 # comment\rframes 7\r").step_count, 7);
}

TEST(ReplayFile, ReportsTheLineOfEachError) {
    EXPECT_THAT(get_replay_error("frames 5\n5 press X"), HasSubstr("line 2: the event is on frame 5"));
    EXPECT_THAT(get_replay_error("seed 1\nseed 2"), HasSubstr("line 2: seed is given twice"));
    EXPECT_THAT(get_replay_error("frame 5"), HasSubstr("\"frames\""));
    EXPECT_THAT(get_replay_error("keys 1 2"), HasSubstr("expected 12 integers"));
    EXPECT_THAT(get_replay_error("highscore 1 \"A\"\nhighscore 2 \"B\""),
                HasSubstr("line 2: the high score 2"));
    EXPECT_THAT(get_replay_error("file a.txt text"), HasSubstr("one JSON string"));
    EXPECT_THAT(get_replay_error("# nothing"), HasSubstr("no directive"));
    EXPECT_THAT(get_replay_error("\xFF\xFEs"), HasSubstr("UTF-16"));
}

TEST(ReplayFile, RefusesUnsupportedFeaturesByName) {
    for (const std::string_view text : {"joystick pov", "1 axis x 1", "1 press joy2", "room rTitle"})
        EXPECT_THROW(parse_test_replay(text), UnsupportedReplayError) << text;
    EXPECT_THAT(get_replay_error("joystick"), HasSubstr("line 1: the replay uses a joystick"));
    EXPECT_THAT(capture_input_error([] { import_replay("frames 1", "fidelity/settings/a.txt"); }),
                HasSubstr("config.exe"));
}

TEST(ReplayFile, LoadsACustomLevelThroughTheMenus) {
    EXPECT_EQ(compute_seed_after_menus(0), 110'709'807);
    Scenario scenario = parse_boot_members(
        R"("level": ["@", "1"], "life": 7, "inputs": [{"step": 2, "button": "jump", "hold": 99}])");
    const auto [text, first_frame] = format_replay(scenario);
    const Scenario replay = parse_test_replay(text);
    EXPECT_EQ(first_frame, 241);
    EXPECT_EQ(replay.step_count, 250);
    EXPECT_EQ(compute_seed_after_menus(replay.get_seed()), 3);
    EXPECT_THAT(text, ::testing::EndsWith("240 press enter\n242 release enter\n243 press Z\n"));
    const Scenario level =
        import_editor_level(replay.boot.value_or(Boot{}).files.at("levels/wiki.lvl"), "a.lvl").scenario;
    EXPECT_EQ(level.level, scenario.level);
    EXPECT_EQ(level.setup.life, 7);

    scenario.setup.cape = true;
    EXPECT_THAT(capture_input_error([&] { format_replay(scenario); }),
                HasSubstr("equipment: a replay cannot"));
    EXPECT_EQ(find_inexpressible_key(parse_boot_members(R"("generate": {"level": 1})")), "generate");
    EXPECT_EQ(find_inexpressible_key(parse_boot_members(R"("boot": {}, "rooms": {})")), "rooms");
    EXPECT_EQ(find_inexpressible_key(parse_boot_members(R"("boot": {"files": {"a b.txt": ""}})")),
              "boot.files.a b.txt");
}

class Checkout : public ::testing::Test {
protected:
    Checkout() {
        write_file(replay_, "frames 50\n3 hold X 2\n30 press Z\n");
        write_file(spec_,
                   "title = 'Cut'\nfrom = 2\nto = 9\nposter = 4\nreplay = 'fidelity/replays/run.txt'\n");
    }

    TemporaryDirectory directory_;
    std::filesystem::path replay_ = directory_ / "fidelity/replays/run.txt";
    std::filesystem::path spec_ = directory_ / "wiki/clips/bat/cut.toml";
};

TEST_F(Checkout, ClipPlaysThePrefixOfItsReplayAndSharesItsGolden) {
    const Scenario clip = read_scenario(spec_);
    EXPECT_EQ(clip.title, "Cut");
    EXPECT_EQ(compute_scenario_hash(clip), compute_scenario_hash(parse_test_replay("frames 10\n3 hold X 2")));
    EXPECT_EQ(parse_scenario(format_scenario(clip), "a.json").clip, (ClipRange{2, 9, 4}));
    EXPECT_EQ(compute_scenario_hash(clip.get_recorded_scenario()),
              compute_scenario_hash(read_scenario(replay_)));
    EXPECT_EQ(get_golden_path(spec_, "out"), "out/run.json");
    EXPECT_EQ(get_golden_path(replay_), directory_ / "fidelity/replays/golden/run.json");

    write_file(replay_, "frames 9");
    EXPECT_THAT(capture_input_error([&] { read_scenario(spec_); }), HasSubstr("line 3: to is 9"));
    std::filesystem::remove(replay_);
    EXPECT_THAT(capture_input_error([&] { read_scenario(spec_); }), HasSubstr("line 5: no directory above"));
}

TEST_F(Checkout, FindsReplaysAndSpecsAmongOtherFiles) {
    write_file(directory_ / "wiki/media/clips/index.json", "{}");
    write_file(directory_ / "fidelity/fingerprints/run.json", R"({"format": 3, "frames": 5})");
    write_file(directory_ / "goldens/run.json", R"({"format": "plumbline-trace/1", "steps": []})");
    write_file(directory_ / "Cargo.toml", "[package]\nname = 'port'\n");
    write_file(directory_ / "notes.txt", "Notes\nfile a bug\nabout bats\n");
    write_file(directory_ / "wiki/media/clips/bat/cut/replay.txt", "sede 1\nframes 5\n");
    const auto files = find_scenarios(std::vector{directory_.get_path()});
    std::vector<std::string> names;
    std::ranges::transform(files, std::back_inserter(names), get_scenario_name);
    EXPECT_THAT(names, ElementsAre("run", "bat/cut", "bat/cut/replay"));
    EXPECT_NO_THROW(require_distinct_goldens(files, "out"));
    write_file(directory_ / "run.txt", "frames 1");
    EXPECT_THAT(capture_input_error([&] {
                    require_distinct_goldens(find_scenarios(std::vector{directory_.get_path()}), "out");
                }),
                HasSubstr("same golden"));
}

TEST_F(Checkout, KeepsScenariosWithErrorsBesideReplays) {
    write_file(directory_ / "a.json", R"({"format": "plumbline-scenario/1")");
    write_file(directory_ / "b.json", R"({"seed": 1, "steps": 5})");
    write_file(directory_ / "port/scenarios/c.json", "");
    EXPECT_THAT(find_scenarios(std::vector{directory_.get_path()}),
                ::testing::IsSupersetOf(
                    {directory_ / "a.json", directory_ / "b.json", directory_ / "port/scenarios/c.json"}));
}

TEST_F(Checkout, CommandsPlayOrRefuseAScenarioFromBoot) {
    write_scenario(directory_ / "s/boot.json",
                   parse_boot_members(R"("boot": {}, "rooms": {}, "events": ["3 hold Z 2"])"));
    write_file(directory_ / "s/pad.txt", "joystick");
    const auto run_command = [&](const std::vector<std::string>& arguments) {
        return run_plumbline(arguments, directory_.get_path());
    };
    const ProcessResult list = run_command({"list", "s"});
    EXPECT_THAT(list.out, HasSubstr("9 steps; from boot; buttons jump"));
    EXPECT_THAT(list, StderrContains("Skipped s/pad.txt: it uses a joystick"));
    EXPECT_THAT(run_command({"run", "s/boot.json"}).out, HasSubstr("room rIntro"));
    EXPECT_THAT(run_command({"show", "s/boot.json", "--step", "4"}).out, HasSubstr("buttons held: jump"));
    EXPECT_THAT(run_command({"view", "s/boot.json", "-o", "-"}).out,
                HasSubstr(R"({"step":3,"button":"jump","hold":2})"));
    EXPECT_THAT(run_command({"export", "s/boot.json"}).out, HasSubstr(R"("events":["3 hold Z 2"])"));
    EXPECT_THAT(run_command({"show", "s/pad.txt"}).err, HasSubstr("uses a joystick"));
    EXPECT_THAT(run_command({"solve", "s/boot.json", "--until", "exit", "-o", "out.json"}).err,
                HasSubstr("cannot start at boot"));
}

}  // namespace
}  // namespace plumbline::testing
