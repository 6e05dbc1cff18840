#include "formats/scenario/scenario.hpp"

#include <gmock/gmock.h>

#include "formats/import/scenario_paths.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* custom_scenario_json = R"({
  "format": "plumbline-scenario/1",
  "seed": -7,
  "steps": 220,
  "level": [
    "20@02",
    "22222"
  ],
  "inputs": [
    {"step": 5, "button": "right", "hold": 40},
    {"step": 9, "button": "jump", "hold": 2}
  ]
}
)";

constexpr const char* recorded_scenario_json = R"({
  "format": "plumbline-scenario/1",
  "title": "A \"title\"",
  "seed": 3,
  "steps": 9,
  "life": 9,
  "equipment": ["cape"],
  "generate": {"level": 5, "flooded": true},
  "place": [
    {"object": "oRock", "x": 1.5, "y": -2}
  ],
  "inputs": [],
  "expect": [
    "life=9 @8"
  ],
  "start": {
    "seed": 3,
    "generate": {"level": 5, "flooded": true},
    "world": {"rng":-1},
    "instances": [
      {"object":"oLush","sprite":"sLush","x":-0.0,"y":0.6000000000000001}
    ]
  }
}
)";

std::string get_scenario_error(const std::string& text) {
    return capture_input_error([&] { parse_scenario(text, "a.json"); });
}

std::string get_error_after_replacement(std::string_view from, std::string_view to) {
    return get_scenario_error(replace_first(custom_scenario_json, from, to));
}

std::string hash_scenario_json(const std::string& text) {
    return compute_scenario_hash(parse_scenario(text, "a.json"));
}

TEST(Scenario, RoundTripsThroughText) {
    EXPECT_EQ(format_scenario(parse_scenario(custom_scenario_json, "a.json")), custom_scenario_json);
    EXPECT_EQ(format_scenario(parse_scenario(recorded_scenario_json, "a.json")), recorded_scenario_json);
}

TEST(Scenario, WritesOneRoomRowOnEachLine) {
    Scenario scenario;
    scenario.generate = Generate{.level = 1};
    scenario.rooms = Layouts();
    EXPECT_THAT(format_scenario(scenario), HasSubstr("\n  \"rooms\": {},\n"));

    const SlotInfo slot = slots_of(scenario.generate->theme()).front();
    std::string layout = scenario.rooms->of(scenario.generate->theme(), slot.slot).front();
    layout.front() = layout.front() == '0' ? '1' : '0';
    scenario.rooms->set(scenario.generate->theme(), slot.slot, {layout, layout});
    const std::string text = format_scenario(scenario);
    const std::string first_row = "[\n      \"" + layout.substr(0, slot.columns) + "\",\n      \"";
    EXPECT_THAT(text, HasSubstr("\"rooms\": {\n    \"" + std::string(slot.name) + "\": [" + first_row));
    EXPECT_THAT(text, HasSubstr("\"\n    ], " + first_row));
    EXPECT_THAT(text, HasSubstr("\"\n    ]]\n  },\n"));
    EXPECT_EQ(format_scenario(parse_scenario(text, "a.json")), text);
}

TEST(Scenario, HashIsIndependentOfFormatting) {
    const std::string reformatted =
        "\xEF\xBB\xBF// a comment\r\n"
        R"({"inputs": [{"button": "JUMP", "hold": 2.0, "step": 9}, {"step": 25, "button": "Right", "hold": 20},
                       {"step": 5, "button": "right", "hold": 20}, {"step": 220, "button": "up", "hold": 1}],
            "level": ["20@02000", "22222", "0"], /* another */ "steps": 220.0, "seed": -7, "bombs": 4,
            "title": "Not played", "$schema": "", "format": "plumbline-scenario/1"})";
    EXPECT_EQ(hash_scenario_json(reformatted), hash_scenario_json(custom_scenario_json));
    EXPECT_NE(hash_scenario_json(replace_first(custom_scenario_json, "40", "41")),
              hash_scenario_json(custom_scenario_json));
}

// Users' goldens store the hash of this text.
TEST(Scenario, CanonicalTextIsStable) {
    EXPECT_EQ(format_canonical_scenario(parse_scenario(custom_scenario_json, "a.json")),
              "seed -7\nsteps 220\nsupplies 4 4 4\nrow 20@02\nrow 22222\npress 5 right 40\npress 9 jump 2\n");
    EXPECT_EQ(format_canonical_scenario(parse_scenario(recorded_scenario_json, "a.json")),
              "seed 3\nsteps 9\nsupplies 9 4 4\ncape\ngenerate 5 1 0 0\nplace oRock 1.5 -2\n");
}

TEST(Scenario, TimelineHoldsEachPressForItsDuration) {
    Scenario scenario;
    scenario.step_count = 4;
    scenario.inputs = {{2, Button::jump, 1}, {1, Button::left, 2'147'483'647}};
    const Buttons left{Button::left};
    EXPECT_THAT(make_button_timeline(scenario),
                ElementsAre(Buttons(), left, Buttons{Button::left, Button::jump}, left));
}

TEST(InvalidScenario, ReportsFilePathAndSuggestion) {
    EXPECT_EQ(get_error_after_replacement("jump", "jmup"),
              R"(a.json: inputs[1].button: unknown button "jmup"; did you mean "jump"?)");
    EXPECT_EQ(get_error_after_replacement("inputs", "input"),
              R"(a.json: unknown key "input"; did you mean "inputs"?)");
    EXPECT_EQ(get_error_after_replacement("2}", "2},"),
              "a.json: line 12, column 3: malformed JSON; remove the comma before this ]");
    EXPECT_THAT(get_error_after_replacement("20@02", "20é02"),
                HasSubstr("level[0]: unknown tile \"é\" in column 3; use 0 for"));
    EXPECT_THAT(get_scenario_error(replace_first(recorded_scenario_json, "oRock", "orock")),
                HasSubstr(R"(place[0].object: unknown object "orock"; did you mean "oRock"?)"));
    EXPECT_THAT(get_scenario_error(replace_first(recorded_scenario_json, "@8", "@9")),
                HasSubstr("expect[0]: in \"life=9 @9\", step 9 is never"));
}

TEST(InvalidScenario, RejectsNonIntegersAndOutOfRangeValues) {
    EXPECT_THAT(get_error_after_replacement("220", "1000001"),
                HasSubstr("steps: must be an integer from 0 to 1000000"));
    EXPECT_THAT(get_error_after_replacement("220", "220.5"), HasSubstr("not 220.5"));
    EXPECT_THAT(get_error_after_replacement("220", "\"220\""), HasSubstr("not the string \"220\""));
    EXPECT_THAT(get_error_after_replacement("-7", "4294967289"), HasSubstr("write 4294967289 as -7"));
    EXPECT_THAT(get_error_after_replacement("\"seed\"", "\"life\": 0, \"seed\""),
                HasSubstr("life: must be an integer from 1 to 99"));
}

TEST(InvalidScenario, RejectsALevelLargerThan40By32) {
    std::string rows;
    for (int row = 0; row < 31; ++row) rows += "\"2\",";
    EXPECT_THAT(get_error_after_replacement("\"20@02\"", rows + "\"2\""),
                HasSubstr("level: has 33 rows, but the limit is 32"));
    EXPECT_THAT(get_error_after_replacement("22222", std::string(41, '2')),
                HasSubstr("level[1]: is 41 tiles wide"));
    EXPECT_EQ(get_error_after_replacement("22222", std::string(40, '2')), "no error");
}

TEST(InvalidScenario, RejectsAmbiguousInput) {
    EXPECT_THAT(get_error_after_replacement("\"seed\"", "\"steps\": 1, \"seed\""),
                HasSubstr("\"steps\" is given twice"));
    EXPECT_THAT(get_error_after_replacement("\"seed\"", R"("generate": {"level": 5}, "seed")"),
                HasSubstr("only one"));
    EXPECT_THAT(get_error_after_replacement("{\"step\": 5", "7, {\"step\": 5"),
                HasSubstr("inputs[0]: must be an object"));
}

TEST(InvalidScenario, RejectsTruncatedInput) {
    const std::string text = custom_scenario_json;
    for (std::size_t length = 0; length < text.size() - 1; ++length) {
        EXPECT_THAT(get_scenario_error(text.substr(0, length)), HasSubstr("a.json: line ")) << length;
    }
}

TEST(InvalidScenario, RejectsExcessiveDepthAndValueCount) {
    EXPECT_THAT(get_scenario_error(std::string(1'000'000, '[')), HasSubstr("nested over 32 deep"));
    std::string large_array = "[";
    for (int count = 0; count < 500'000; ++count) large_array += "0,";
    EXPECT_THAT(get_scenario_error(large_array), HasSubstr("over 500,000 values"));
}

TEST(InvalidScenario, RejectsAStartForAnotherSeedOrLevel) {
    EXPECT_THAT(get_scenario_error(replace_first(recorded_scenario_json, "\"seed\": 3", "\"seed\": 4")),
                HasSubstr("start: was recorded for seed 3, not 4"));
    EXPECT_THAT(get_scenario_error(replace_first(recorded_scenario_json, "\"level\": 5", "\"level\": 6")),
                HasSubstr("recorded for another \"generate\""));
}

TEST(ScenarioPaths, MapsAScenarioPathToItsGoldenPath) {
    const TemporaryDirectory directory;
    const auto scenario = directory / "scenarios/old/scenarios/a/b.json";
    EXPECT_EQ(get_scenario_name(scenario), "a/b");
    EXPECT_EQ(get_golden_path(scenario), directory / "scenarios/old/golden/a/b.json");
    write_file(directory / "scenarios/old/golden/a/b.json.gz", "");
    EXPECT_EQ(get_golden_path(scenario), directory / "scenarios/old/golden/a/b.json.gz");
    EXPECT_EQ(get_golden_path(directory / "loose.json"), directory / "golden/loose.json");
}

TEST(ScenarioPaths, SkipsDuplicatesGoldensAndHiddenFiles) {
    const TemporaryDirectory directory;
    for (const char* name : {"b.json", "a/c.json", "golden/b.json", ".hidden.json", "notes.txt"})
        write_file(directory / name, "");
    EXPECT_THAT(find_scenarios(std::vector{directory.get_path(), directory / "b.json"}),
                ElementsAre(directory / "a/c.json", directory / "b.json"));
}

}  // namespace
}  // namespace plumbline::testing
