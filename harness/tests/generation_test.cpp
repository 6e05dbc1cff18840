#include <gmock/gmock.h>

#include <format>

#include "formats/scenario/game_layouts.hpp"
#include "statistics/sampling.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline {
namespace {

using ::testing::AllOf;
using testing::capture_input_error;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using testing::ExitsWith;
using ::testing::HasSubstr;
using testing::ProcessResult;
using testing::run_plumbline;
using testing::StderrContains;

Scenario parse_scenario_with_keys(std::string_view keys) {
    return parse_scenario(
        std::format(R"({{"format": "plumbline-scenario/1", "seed": 1, "steps": 0, {}}})", keys), "s.json");
}

Scenario parse_scenario_with_rooms(std::string_view slots) {
    return parse_scenario_with_keys(std::format(R"("generate": {{"level": 5}}, "rooms": {{{}}})", slots));
}

constexpr std::string_view custom_air_layout = R"("air": [["11111", "0www0", "01110"]])";

TEST(Rooms, RoundTripThroughSerialization) {
    const Scenario scenario = parse_scenario_with_rooms(custom_air_layout);
    if (!scenario.rooms) FAIL() << "scenario.rooms is empty";
    EXPECT_EQ(scenario.rooms->at(LayoutSlot::air, 3), "111110www001110");
    EXPECT_TRUE(parse_scenario(format_scenario(scenario), "s.json").rooms == scenario.rooms);
}

TEST(Rooms, ChangeTheHashOnlyIfTheyChangeAChoice) {
    const std::string repeated_layout =
        R"("air": [["11111", "0www0", "01110"], ["11111", "0www0", "01110"]])";
    EXPECT_EQ(compute_scenario_hash(parse_scenario_with_rooms(custom_air_layout)),
              compute_scenario_hash(parse_scenario_with_rooms(repeated_layout)));
    EXPECT_NE(compute_scenario_hash(parse_scenario_with_rooms(custom_air_layout)),
              compute_scenario_hash(parse_scenario_with_rooms("")));
    EXPECT_NE(compute_scenario_hash(parse_scenario_with_rooms("")),
              compute_scenario_hash(parse_scenario_with_keys(R"("generate": {"level": 5})")));
}

TEST(Rooms, ReportJsonPathOfError) {
    const auto get_rooms_error = [](std::string_view slots) {
        return capture_input_error([&] { parse_scenario_with_rooms(slots); });
    };
    EXPECT_THAT(get_rooms_error(R"("ledge": [])"), HasSubstr("rooms.ledge: the Jungle has no such slot"));
    EXPECT_THAT(get_rooms_error(R"("air": [["11111"]])"), HasSubstr("rooms.air[0]: has 1 row"));
    EXPECT_THAT(get_rooms_error(R"("air": [["11111", "1", "11111"]])"),
                HasSubstr("rooms.air[0][1]: must be 5 tiles"));
    EXPECT_THAT(get_rooms_error(R"("air": [["11111", "11@11", "11111"]])"),
                HasSubstr("rooms.air: layout 1 has an unknown tile in row 2, column 3"));
    EXPECT_THAT(capture_input_error([] { parse_scenario_with_keys(R"("level": ["@"], "rooms": {})"); }),
                HasSubstr("generated level"));
}

TEST(Rooms, InvalidateStartRecordedWithOtherRooms) {
    Scenario scenario = parse_scenario_with_rooms(custom_air_layout);
    scenario.start.emplace();
    const std::string text = format_scenario(scenario);
    EXPECT_TRUE(parse_scenario(text, "s.json").start.has_value());
    EXPECT_THAT(capture_input_error(
                    [&] { parse_scenario(testing::replace_first(text, "0www0", "00000"), "s.json"); }),
                HasSubstr("recorded for other \"rooms\""));
}

TEST(GameLayouts, AreRequiredWithoutRoomsOrStart) {
    EXPECT_THAT(
        capture_input_error([] { make_world(parse_scenario_with_keys(R"("generate": {"level": 5})")); }),
        AllOf(HasSubstr("--game"), HasSubstr("\"start\""), HasSubstr("\"rooms\"")));
}

TEST(GameLayouts, RejectUnknownExecutable) {
    EXPECT_THAT(capture_input_error([] { load_game_layouts(testing::get_source_path("CMakeLists.txt")); }),
                HasSubstr("not the unmodified"));
}

TEST(LevelStatistics, TestCountsAgainstQuotedOdds) {
    EXPECT_TRUE((Frequency{105, 3000}.is_consistent_with({1, 30})));
    EXPECT_FALSE((Frequency{150, 3000}.is_consistent_with({1, 30})));
    EXPECT_TRUE((Frequency{0, 3000}.is_consistent_with({0, 1})));
    EXPECT_FALSE((Frequency{1, 3000}.is_consistent_with({0, 1})));
}

TEST(LevelStatistics, MeasureTreeInCustomLevel) {
    // A trunk of four blocks: two branches on its left, one over the other, and leaves on its right only.
    const std::vector<std::string> rows{"@000000", "0000000", "000x)00", "00q|000",
                                        "00q|0p0", "000|0w0", "2222222"};
    const OccupancyGrid level(World::custom(rows));
    const auto format_frequency = [&](std::string_view name) {
        const Frequency frequency =
            std::ranges::find(get_statistics(), name, &Statistic::name)->measure_level(level);
        return std::format("{}/{}", frequency.hit_count, frequency.trial_count);
    };
    EXPECT_EQ(format_frequency("four_blocks"), "1/1");
    EXPECT_EQ(format_frequency("branch"), "1/2");
    EXPECT_EQ(format_frequency("branch_under_leaves"), "1/2");
    EXPECT_EQ(format_frequency("leaves"), "1/2");
}

TEST(GenerateCommand, PrintsALevel) {
    const ProcessResult result =
        run_plumbline({"generate", "--own-rooms", "--level", "6", "--flooded", "--seed", "-3"});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out,
                AllOf(HasSubstr("Level 6 (Jungle, flooded)"), HasSubstr("seed -3"), HasSubstr("oJaws")));
}

TEST(GenerateCommand, WritesAScenarioOfTheSameLevel) {
    const TemporaryDirectory directory;
    const std::vector<std::string> arguments{"generate", "--own-rooms", "--level", "14", "--seed", "9"};
    std::vector<std::string> output_arguments = arguments;
    output_arguments.insert(output_arguments.end(), {"-o", "s.json"});
    EXPECT_EQ(run_plumbline(output_arguments, directory.get_path()).status, 0);
    EXPECT_EQ(run_plumbline({"generate", "s.json"}, directory.get_path()).out, run_plumbline(arguments).out);
    EXPECT_EQ(run_plumbline({"run", "s.json"}, directory.get_path()).status, 0);
}

TEST(GenerateCommand, TabulatesStatistics) {
    const ProcessResult result =
        run_plumbline({"generate", "scenarios/generation/sea.json", "--seeds", "0..149"});
    EXPECT_EQ(result.status, 0);
    const std::string row = "with a fish +1 in 30 +3.3% +3\\.";
    EXPECT_THAT(result.out, ::testing::AnyOf(ContainsRegex(row + "2%"), ContainsRegex(row + "3%"),
                                             ContainsRegex(row + "4%")));
}

TEST(GenerateCommand, OverridesLevelOfScenarioWithBundledRooms) {
    const ProcessResult result = run_plumbline({"generate", "examples/new-game.json", "--level", "9"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, run_plumbline({"generate", "--own-rooms", "--seed", "1", "--level", "9"}).out);
}

TEST(GenerateCommand, RejectsInvalidArguments) {
    EXPECT_THAT(run_plumbline({"generate", "--level", "16", "--flooded"}),
                ExitsWith(2, StderrContains("plumbline: Olmec's Lair")));
    for (const auto& [option, value] : {std::pair{"--level", "17"}, {"--seeds", "5.."}, {"--seeds", "x"}}) {
        const ProcessResult result = run_plumbline({"generate", "--own-rooms", option, value});
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(option));
    }
    EXPECT_THAT(run_plumbline({"generate", "scenarios/water/swim.json"}),
                ExitsWith(2, StderrContains("\"generate\"")));
}

}  // namespace
}  // namespace plumbline
