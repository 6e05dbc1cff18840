// Comparisons of a `.jsonl` trace from boot, and of traces with extra fields.

#include <gmock/gmock.h>

#include <format>
#include <initializer_list>
#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "compare/explain.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

/// A recording and a port's trace of the same run. Single quotes in both become double quotes.
class RecordingAndPort : public ::testing::Test {
protected:
    /// Returns the headline and the exclusions of the comparison.
    std::string compare_files(const std::string& expected_name = "recording.json",
                              const std::string& actual_name = "port.jsonl",
                              const CompareOptions& options = {}) {
        std::string text;
        for (int frame = 0; const std::string& members : frames_)
            text += std::format("{{'frame':{},{}}}\n", frame++, members);
        write_file(directory_ / "port.jsonl", replace_all(text, "'", "\""));
        write_file(directory_ / "recording.json", make_trace_text(start_, steps_));
        const auto open_side = [&](const std::string& name, const std::string& other_name) {
            return open_trace(directory_ / name, automatic_first_frame, FieldTypes::standard,
                              [&] { return open_trace(directory_ / other_name); });
        };
        const Comparison comparison = compare_traces(*open_side(expected_name, actual_name),
                                                     *open_side(actual_name, expected_name), options);
        return std::format("{}: {}. {}", comparison.is_match() ? "Same" : "Different",
                           format_headline(comparison), format_exclusions_line(comparison.exclusions));
    }

    TemporaryDirectory directory_;
    std::string start_;
    std::vector<std::string> steps_, frames_;
};

/// The intro, a transition, the title screen and its restart, and the program's exit on step 4 of 6.
class PortFromBoot : public RecordingAndPort {
protected:
    PortFromBoot() {
        start_ = "'rng':0,'room':'rIntro','level':1,'spawn':[{'id':0,'object':'oDesert','active':1}]";
        steps_ = {
            "'rng':1",
            "'room':'rTransition1','level':1,'destroy':[0],'spawn':[{'id':1,'object':'oPDummy','active':1}]",
            "'room':'rTitle','level':1,'destroy':[1],'spawn':[{'id':2,'object':'oBrick','active':1}]",
            "'room':'rTitle','level':1,'destroy':[2],'spawn':[{'id':3,'object':'oBrick','active':1}]",
            "'room':'','destroy':[3]",
            ""};
        frames_ = {format_frame("rIntro", "oDesert", 0), format_frame("rTransition1", "oPDummy", 0),
                   format_frame("rTitle", "oBrick", 7), format_frame("rTitle", "oBrick", 0),
                   format_frame("rTitle", "oBrick", 1)};
    }

    static std::string format_frame(std::string_view room, std::string_view object, int controller_age) {
        return std::format(
            "'room_name':'{}','seed':1,'globals':{{'currLevel':1}},'deactivated':[],'instances':["
            "{{'id':100,'object':'{}'}},{{'id':101,'object':'oGame','sprite':'','image_index':{}}}]",
            room, object, controller_age);
    }
};

TEST_F(PortFromBoot, MatchesEveryRoomRestartAndExit) {
    EXPECT_EQ(compare_files(),
              "Same: all 6 steps match. Left out: the start, which a .jsonl trace from boot lacks.\n");
    EXPECT_THAT(compare_files("port.jsonl", "recording.json"),
                ::testing::StartsWith("Same: all 6 steps match"));
}

TEST_F(PortFromBoot, ComparesFrameZero) {
    frames_[0] = replace_first(frames_[0], "'seed':1", "'seed':2");
    EXPECT_THAT(compare_files(), ::testing::HasSubstr("step 0: rng expected 1, actual 2"));
}

TEST_F(PortFromBoot, ComparesInstancesBetweenLevels) {
    frames_[1] = format_frame("rTransition1", "oBat", 0);
    EXPECT_THAT(compare_files(), ::testing::HasSubstr("step 1: oPDummy missing"));
}

TEST_F(PortFromBoot, MissingRestartFails) {
    frames_[3] = format_frame("rTitle", "oBrick", 8);
    EXPECT_THAT(compare_files(), ::testing::StartsWith("Different: first difference at step 3"));
}

TEST_F(PortFromBoot, LateOrEarlyExitFails) {
    frames_.push_back(format_frame("rTitle", "oBrick", 2));
    EXPECT_THAT(compare_files(), ::testing::HasSubstr(R"(step 4: room expected "", actual rTitle)"));
    frames_.resize(4);
    EXPECT_THAT(compare_files(), ::testing::HasSubstr("expected 6 steps, actual 4 steps"));
}

/// Two steps in which the player holds a rock. The port's ids exceed the original's by 10.
class AllVariables : public RecordingAndPort {
protected:
    AllVariables() {
        std::string alarms;
        for (int index = 1; index < 12; ++index) alarms += std::format(",'alarm{}':-1", index);
        start_ =
            "'rng':1,'view_x':8,'room':'rIntro','level':1,'room_width':320,'global.currLevel':1,'global."
            "shake':3,"
            "'global.message':'HI','global.path':0,'global.path[1]':0,'global.path[2]':5,'global.path[1,0]':'"
            "a',"
            "'global.sndJump':4711,'global.target':200002,'oGame.runner_id':200000,'oGame.time':9,'oGame."
            "mask':-1,'spawn':["
            "{'id':0,'object':'oPlayer1','active':1,'runner_id':200001,'depth':50,'hspeed':2,'visible':1,'"
            "mask':-1,"
            "'self.active':1,'life':6,'myGrav':0.5,'type':'Player','holdItem':200002,'owner':200000,'alarm0':"
            "4" +
            alarms + "},{'id':1,'object':'oRock','active':1,'runner_id':200002}]";
        steps_ = {"", ""};
        frames_.assign(
            2,
            "'room_name':'rIntro','seed':1,'builtins':{'view_xview[0]':8,'draw_alpha':1},'deactivated':[],"
            "'globals':{'currLevel':1,'shake':3,'message':'HI','path':{'2':5,'32000':'a'},'sndJump':0,'"
            "target':200012},"
            "'instances':[{'id':200010,'object':'oGame','vars':{'time':9}},"
            "{'id':200011,'object':'oPlayer1','depth':50,'hspeed':2,'visible':true,'alarms':{'0':4},"
            "'vars':{'active':1,'life':6,'myGrav':0.5,'type':'Player','holdItem':200012,'owner':200010}},"
            "{'id':200012,'object':'oRock'}]");
    }

    /// Writes a trace of the same run with the standard fields, and `player_fields` on the player.
    void write_standard_trace(const std::string& player_fields = "") {
        const std::string start =
            "'rng':1,'view_x':8,'room':'rIntro','level':1,'spawn':[{'id':0,'object':'oPlayer1','active':1" +
            player_fields + "},{'id':1,'object':'oRock','active':1}]";
        write_file(directory_ / "engine.json",
                   replace_first(make_trace_text(start, {"", ""}), "original", "engine"));
    }
};

TEST_F(AllVariables, MatchesAndNamesExclusions) {
    using ::testing::HasSubstr;
    EXPECT_THAT(compare_files(),
                ::testing::AllOf(::testing::StartsWith("Same: all 2 steps match"), HasSubstr("global.snd*"),
                                 HasSubstr("mask, oGame.mask, room_width"), HasSubstr("runner_id"),
                                 HasSubstr("tiles")));
}

TEST_F(AllVariables, ReportsEachKindOfCorruptField) {
    struct Corruption {
        std::string_view old_text, new_text, message;
    };
    const std::string frame = frames_[1];
    for (const auto& [old_text, new_text, message] : std::initializer_list<Corruption>{
             {"'myGrav':0.5", "'myGrav':0.6", "oPlayer1.myGrav expected 0.5, actual 0.6"},
             {"'myGrav':0.5,", "", "oPlayer1.myGrav expected 0.5, actual absent"},
             {"'myGrav':0.5", "'myGrav':0.5,'extra':1", "oPlayer1.extra expected absent, actual 1"},
             {"'myGrav':0.5", "'myGrav':{'real':'inf'}", "oPlayer1.myGrav expected 0.5, actual inf"},
             {"'life':6", "'life':7", "oPlayer1.life expected 6, actual 7"},
             {"'active':1", "'active':0", "oPlayer1.self.active expected 1, actual 0"},
             {"'type':'Player'", "'type':'Ghost'", "oPlayer1.type expected Player, actual Ghost"},
             {"'depth':50", "'depth':51", "oPlayer1.depth expected 50, actual 51"},
             {"'hspeed':2", "'hspeed':3", "oPlayer1.hspeed expected 2, actual 3"},
             {"'visible':true", "'visible':false", "oPlayer1.visible expected 1, actual 0"},
             {"{'0':4}", "{}", "oPlayer1.alarm0 expected 4, actual -1"},
             {"{'0':4}", "{'0':4,'11':0}", "oPlayer1.alarm11 expected -1, actual 0"},
             {"'holdItem':200012", "'holdItem':200011", "oPlayer1.holdItem expected 200002, actual 200011"},
             {"'target':200012", "'target':0", "global.target expected 200002, actual 0"},
             {"'shake':3", "'shake':4", "global.shake expected 3, actual 4"},
             {"'shake':3,", "", "global.shake expected 3, actual absent"},
             {"'HI'", "'HO'", "global.message expected HI, actual HO"},
             {"'2':5", "'2':6", "global.path[2] expected 5, actual 6"},
             {"'2':5", "'1':1,'2':5", "global.path[1] expected 0, actual 1"},
             {"'2':5", "'2':5,'3':0", "global.path[3] expected absent, actual 0"},
             {"'32000':'a'", "'32000':'b'", "global.path[1,0] expected a, actual b"},
             {"'time':9", "'time':8", "oGame.time expected 9, actual 8"},
             {"'time':9", "", "oGame.time expected 9, actual absent"},
             {"[0]':8", "[0]':9", "view_x expected 8, actual 9"}}) {
        frames_[1] = replace_first(frame, old_text, new_text);
        EXPECT_THAT(compare_files(), ::testing::StartsWith(
                                         std::format("Different: first difference at step 1: {}.", message)));
    }
}

TEST_F(AllVariables, VariableThatThePortNeverHasFails) {
    for (std::string& frame : frames_) frame = replace_first(frame, "'myGrav':0.5,", "");
    EXPECT_THAT(compare_files(), ::testing::HasSubstr("step 0: oPlayer1.myGrav expected 0.5, actual absent"));
}

TEST_F(RecordingAndPort, CustomLevelExcludesOnlyTheRouteThroughTheMenus) {
    start_ = "'room_width':320,'global.customLevel':1,'global.customLevelName':'s','global.shake':0";
    steps_ = {""};
    const auto format_frame = [](int is_custom_level, int shake) {
        return std::format(
            "'room_name':'rLoadLevel','instances':[],'deactivated':[],"
            "'globals':{{'customLevel':{},'customLevelName':'WIKI','shake':{}}}",
            is_custom_level, shake);
    };
    frames_ = {format_frame(0, 5), format_frame(1, 0), format_frame(1, 0)};
    EXPECT_THAT(compare_files(), ::testing::AllOf(::testing::StartsWith("Same: the start and 1 step match"),
                                                  ::testing::HasSubstr("global.customLevelName")));
    frames_[2] = format_frame(1, 2);
    EXPECT_THAT(compare_files(), ::testing::HasSubstr("step 0: global.shake expected 0, actual 2"));
}

TEST_F(AllVariables, NamedHandleIsCompared) {
    CompareOptions options;
    options.fields = {"global.sndJump"};
    EXPECT_THAT(compare_files("recording.json", "port.jsonl", options),
                ::testing::HasSubstr("global.sndJump expected 4711, actual 0"));
}

TEST_F(AllVariables, StandardTraceMatchesAndNamesExclusions) {
    write_standard_trace();
    const auto is_partial_match =
        ::testing::AllOf(::testing::StartsWith("Same: the start and 2 steps match"),
                         ::testing::HasSubstr("fields that only one side has (life, alarm0,"));
    EXPECT_THAT(compare_files("recording.json", "engine.json"), is_partial_match);
    EXPECT_THAT(compare_files("engine.json", "recording.json"), is_partial_match);
    start_ = replace_first(start_, "'room_width':320,", "");
    EXPECT_THAT(compare_files("recording.json", "engine.json"), is_partial_match);
}

TEST_F(AllVariables, ExtraFieldOfStandardTraceIsCompared) {
    write_standard_trace(",'depth':49");
    EXPECT_THAT(compare_files("recording.json", "engine.json"),
                ::testing::HasSubstr("oPlayer1.depth expected 50, actual 49"));
    write_standard_trace(",'vy':1");
    EXPECT_THAT(compare_files("recording.json", "engine.json"),
                ::testing::HasSubstr("oPlayer1.vy expected absent, actual 1"));
}

TEST_F(AllVariables, MalformedArrayOrAlarmIsAnError) {
    const std::string frame = frames_[1];
    const auto get_error = [&](std::string_view old_text, std::string_view new_text) {
        frames_[1] = replace_first(frame, old_text, new_text);
        return capture_input_error([&] { compare_files(); });
    };
    EXPECT_THAT(get_error("'2':5", "'two':5"),
                ::testing::HasSubstr(R"(line 2, column 1: the array "global.path" has the index "two")"));
    EXPECT_THAT(get_error("{'0':4}", "{'12':4}"),
                ::testing::HasSubstr(R"(alarm index "12" must be from 0 to 11)"));
    EXPECT_THAT(get_error("'2':5", "'31999':1,'63999':1,'95999':1,'127999':1"),
                ::testing::HasSubstr("has more than"));
}

}  // namespace
}  // namespace plumbline::testing
