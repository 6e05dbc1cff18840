// Comparisons of a short run with its `.jsonl` trace: missing data, header filters, rooms and menus.

#include <gmock/gmock.h>

#include <algorithm>
#include <format>
#include <map>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

class PortComparison : public ::testing::Test {
protected:
    /// The player falls on steps 0 to 3. Frame 240 is the start.
    PortComparison() {
        for (int frame = 240; frame <= 244; ++frame) frames_[frame] = format_level(frame - 240);
    }

    /// The block is part of the room definition, so its id is the same after each restart.
    static std::string format_level(int y, std::string_view room = "rLoadLevel", int level = 1,
                                    int player_id = 200) {
        return std::format(
            "'room_name':'{}','seed':{},'globals':{{'plife':4,'currLevel':{}}},'deactivated':[],"
            "'instances':[{{'id':100,'object':'oHardBlock'}},"
            "{{'id':{},'object':'oPlayer1','y':{},'vars':{{'yVel':1}}}}]",
            room, y, level, player_id, y);
    }

    static std::string format_screen(std::string_view room, int seed, int life = 4) {
        return std::format(
            "'room_name':'{}','seed':{},'globals':{{'plife':{},'currLevel':2}},'deactivated':[],"
            "'instances':[{{'id':100,'object':'oHardBlock'}},{{'id':300,'object':'oMenu'}}]",
            room, seed, life);
    }

    void replace_from_frame(int first_frame, std::string_view old_text, std::string_view new_text) {
        for (auto& [frame, members] : frames_) {
            if (frame >= first_frame) members = replace_first(members, old_text, new_text);
        }
    }

    ProcessResult run_diff(std::vector<std::string> arguments = {},
                           const std::string& expected_file = "expected.json") {
        std::string text = filter_.empty() ? "" : std::format("{{'format':'f','filter':{{{}}}}}\n", filter_);
        for (const auto& [frame, members] : frames_)
            text += std::format("{{'frame':{}{}{}}}\n", frame, members.empty() ? "" : ",", members);
        write_file(directory_ / "actual.jsonl", replace_all(text, "'", "\""));
        write_file(directory_ / "expected.json",
                   make_trace_text("'rng':0,'life':4,'spawn':[{'id':0,'object':'oHardBlock','active':1},"
                                   "{'id':1,'object':'oPlayer1','y':0,'yVel':1,'active':1}]",
                                   expected_steps_));
        arguments.insert(arguments.begin(), {"diff", expected_file, "actual.jsonl"});
        return run_plumbline(arguments, directory_.get_path());
    }

    /// Expects `text` on standard error for status 2, or else on standard output, and the other stream empty.
    static void expect_result(const ProcessResult& result, int status, const std::string& text) {
        EXPECT_EQ(result.status, status) << text;
        EXPECT_THAT(status == 2 ? result.err : result.out, ::testing::HasSubstr(text));
        EXPECT_EQ(status == 2 ? result.out : result.err, "");
    }

    TemporaryDirectory directory_;
    std::string filter_;
    std::map<int, std::string> frames_;
    std::vector<std::string> expected_steps_{
        "'rng':1,'change':[{'id':1,'y':1}]", "'rng':2,'change':[{'id':1,'y':2}]",
        "'rng':3,'change':[{'id':1,'y':3}]", "'rng':4,'change':[{'id':1,'y':4}]"};
};

TEST_F(PortComparison, CompleteTraceMatches) { expect_result(run_diff(), 0, "the start and 4 steps match"); }

TEST_F(PortComparison, SkippedFramesNeedSparse) {
    frames_.erase(242);
    frames_[243] = "";
    expect_result(run_diff(), 1, "the actual trace lacks step 1");
    expect_result(run_diff({}, "actual.jsonl"), 2, "both traces lack step 1");
    expect_result(run_diff({"--sparse"}), 0, "the start and 2 steps compared");
    expect_result(run_diff({"--sparse"}), 0, "Compared: active of oHardBlock; ");
    expect_result(run_diff({"--sparse", "--json"}), 0, R"("steps_matched": 2)");
}

TEST_F(PortComparison, LateStartNeedsSparse) {
    frames_.erase(240);
    expect_result(run_diff(), 1, "the actual trace lacks the start");
    expect_result(run_diff({}, "actual.jsonl"), 2, "both traces lack the start");
    expect_result(run_diff({"--sparse"}), 0, "4 steps compared");
}

TEST_F(PortComparison, EarlyEndFails) {
    frames_.erase(244);
    expect_result(run_diff(), 1, "expected 4 steps, actual 3 steps");
    expect_result(run_diff({"--sparse"}), 1, "expected 4 steps, actual 3 steps");
}

TEST_F(PortComparison, FrameNumbersAloneFail) {
    for (int frame = 241; frame <= 244; ++frame) frames_[frame] = "";
    expect_result(run_diff(), 1, "the actual trace lacks step 0");
    expect_result(run_diff({"--sparse"}), 2, "no step was compared");
}

TEST_F(PortComparison, StepWithoutInstancesIsNotCounted) {
    replace_from_frame(242, "'instances'", "'instance'");
    expect_result(run_diff(), 1, "the actual trace lacks the instances of step 1");
    expect_result(run_diff({"--sparse"}), 0, "the start and 1 step compared");
    expect_result(run_diff({"--object", "world"}), 0, "the start and 4 steps match");
}

TEST_F(PortComparison, UnlistedDeactivatedInstanceNeedsSparse) {
    replace_from_frame(240, "'deactivated':[],", "");
    expect_result(run_diff(), 0, "the start and 4 steps match");
    expected_steps_[3] += ",'spawn':[{'id':2,'object':'oBat','active':0}]";
    expect_result(run_diff(), 1, "step 3: oBat missing");
    expect_result(run_diff({"--sparse"}), 0, "deactivated instances");
}

TEST_F(PortComparison, FieldThatBecomesNullFails) {
    replace_from_frame(243, "'yVel':1", "'yVel':null");
    for (const char* option : {"--sparse", "--shared-fields", "--field=yVel"})
        expect_result(run_diff({option}), 1, "step 2: oPlayer1.yVel expected 1, actual absent");
}

TEST_F(PortComparison, FieldThatIsNeverWrittenNeedsSharedFields) {
    replace_from_frame(240, "'plife':4,", "");
    expect_result(run_diff(), 1, "the start: life expected 4, actual absent");
    expect_result(run_diff({"--shared-fields"}), 0, "fields that only one side has (life)");
}

TEST_F(PortComparison, FilterPatternsMatchPaths) {
    replace_from_frame(242, "'yVel':1", "'yVel':7");
    for (const char* filter : {"'fields':['vars.yVel']", "'fields':['vars']", "'fields':['*Vel']",
                               "'ignore_fields':['globals','y']", "'ignore_fields':['vars.yVe?']"}) {
        filter_ = filter;
        expect_result(run_diff(), 1, "step 1: oPlayer1.yVel expected 1, actual 7");
    }
    for (const char* filter : {"'fields':['y','globals.plife']", "'ignore_fields':['vars']"}) {
        filter_ = filter;
        expect_result(run_diff(), 0, "(a trace's filter)");
        expect_result(run_diff({"--field", "y,yVel"}), 2, "--field names \"yVel\"");
    }
}

TEST_F(PortComparison, FilterKeepsTheWorldFields) {
    replace_from_frame(244, "'seed':4", "'seed':9");
    for (const char* filter : {"'fields':['y']", "'objects':['oPlayer1']", "'ignore_objects':['*']"}) {
        filter_ = filter;
        expect_result(run_diff(), 1, "step 3: rng expected 4, actual 9");
    }
    replace_from_frame(243, "'plife':4", "'plife':3");
    filter_ = "'fields':['globals.plife']";
    expect_result(run_diff(), 1, "step 2: life expected 4, actual 3");
}

TEST_F(PortComparison, TransitionRecordsOnlyWorldFields) {
    expected_steps_[1] = "'rng':2,'room':'rTransition1','level':2,'destroy':[0,1]";
    expected_steps_[2] = "'rng':3";
    expected_steps_[3] =
        "'rng':4,'room':'rLevel','level':2,'spawn':[{'id':2,'object':'oHardBlock','active':1},"
        "{'id':3,'object':'oPlayer1','y':4,'yVel':1,'active':1}]";
    frames_[242] = format_screen("rTransition1", 2);
    frames_[243] = format_screen("rTransition1", 3);
    frames_[244] = format_level(4, "rLevel", 2, 400);
    expect_result(run_diff(), 0, "the start and 4 steps match");

    frames_[244] = format_level(4, "rLevel", 3, 400);
    expect_result(run_diff(), 1, "step 3: level expected 2, actual 3");
    frames_[243] = format_screen("rTransition1", 9);
    expect_result(run_diff(), 1, "step 2: rng expected 3, actual 9");
    frames_[242] = format_screen("rTransition2", 2);
    expect_result(run_diff(), 1, "step 1: room expected rTransition1, actual rTransition2");
}

TEST_F(PortComparison, RoomRestartEndsPlay) {
    expected_steps_[2] = "'room':'rLoadLevel','destroy':[0,1]";
    expected_steps_[3] = "";
    frames_[243] = format_screen("rLoadLevel", 77, 9);
    frames_[244] = format_screen("rTitle", 78, 9);
    expect_result(run_diff(), 0, "the start and 4 steps match");

    // The world's last values are those of frame 242.
    frames_.erase(242);
    expect_result(run_diff({"--sparse"}), 0, "the world, after play ends");
    frames_[242] = frames_[243];
    expect_result(run_diff(), 1, "step 1: room expected absent, actual rLoadLevel");
}

TEST_F(PortComparison, CustomLevelFlagShowsRestartWithoutInstances) {
    filter_ = "'objects':['oHardBlock']";
    expected_steps_[3] = "'room':'rLoadLevel','destroy':[0,1]";
    replace_from_frame(240, "'oPlayer1'", "'oGame'");
    replace_from_frame(240, "'plife'", "'customLevel':1,'plife'");
    replace_from_frame(244, "'customLevel':1", "'customLevel':0");
    expect_result(run_diff(), 0, "the start and 4 steps match");
}

TEST_F(PortComparison, LevelStartIsFoundAfterMenus) {
    frames_ = {{0, format_screen("rTitle", 50)}, {1, format_screen("rLoadLevel", 51)}};
    expect_result(run_diff(), 2, "--first-frame");
    for (int frame = 2; frame <= 6; ++frame) frames_[frame] = format_level(frame - 2);
    expect_result(run_diff(), 0, "the start and 4 steps match");
    expect_result(run_diff({"--first-frame", "4"}), 1, "the start: oPlayer1.y expected 0, actual 1");
}

}  // namespace
}  // namespace plumbline::testing
