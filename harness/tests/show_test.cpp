#include <gmock/gmock.h>

#include "support/files.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* swim_golden_path = "golden/water/swim.json";

TEST(ShowCommand, PrintsWorldMapAndActiveInstances) {
    const ProcessResult result = run_plumbline({"show", swim_golden_path, "--step", "57"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("step 57, buttons held: right\n"));
    EXPECT_THAT(result.out, HasSubstr(" view_y=63 life=4 "));
    EXPECT_THAT(result.out, HasSubstr("  192 ##...#~~~S@~~~~~......#"));
    EXPECT_THAT(result.out,
                HasSubstr("#448 oSplash: x=160 y=193 sprite=sSplash frame=0.6000000000000001 active=1\n"));
    EXPECT_THAT(result.out, Not(HasSubstr(" oBrick:")));
}

TEST(ShowCommand, ListsSelectedInactiveObjects) {
    const ProcessResult result = run_plumbline({"show", swim_golden_path, "--object", "oHard*,oEntrance"});
    EXPECT_THAT(result.out, HasSubstr("the start\n"));
    EXPECT_THAT(result.out, HasSubstr("sprite=sBrick frame=0 active=0\n"));
    EXPECT_THAT(result.out, Not(HasSubstr(" oPlayer1:")));
    EXPECT_EQ(run_plumbline({"show", swim_golden_path, "--object", "oBat"}).status, 2);
}

TEST(ShowCommand, ReplacesControlCharactersInNames) {
    const TemporaryDirectory directory;
    write_file(directory / "trace.json", R"({"format": "plumbline-trace/1", "start": {}, "steps": [
        {"step": 0, "spawn": [{"id": 0, "object": "o\n::a", "x": 16, "y": 16, "f\n::b": "\u001b\n::c"}]},
        {"step": 1, "room": "r\n::d"}]})");
    for (const char* option : {"--step=0", "--step=1", "--events", "--id=0"}) {
        const ProcessResult result = run_plumbline({"show", "trace.json", option}, directory.get_path());
        EXPECT_EQ(result.status, 0) << option;
        EXPECT_EQ(result.err, "");
        EXPECT_THAT(result.out, HasSubstr("o?::a"));
        EXPECT_THAT(result.out, Not(HasSubstr("\n::")));
        EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
    }
}

TEST(ShowCommand, RejectsStepBeyondTrace) {
    const ProcessResult result = run_plumbline({"show", swim_golden_path, "--step", "240"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("swim.json: it ends at step 239"));
}

TEST(ShowCommand, PlaysAScenarioOnTheEngine) {
    const ProcessResult result = run_plumbline({"show", "water/swim", "--step", "57"});
    EXPECT_THAT(result.out, HasSubstr("the engine on water/swim, step 57"));
    EXPECT_THAT(result.out, HasSubstr("#297 oPlayer1: x=163 y=207 "));
}

TEST(ShowCommand, PrintsFieldHistoryOverRange) {
    const ProcessResult result =
        run_plumbline({"show", swim_golden_path, "--step", "56..57", "--field", "oPlayer1.x,oPlayer1.y"});
    EXPECT_THAT(result.out, EndsWith("oPlayer1 #297\n"
                                     "  step  x    y    buttons\n"
                                     "  56    160  201  right\n"
                                     "  57    163  207  right\n"));
    EXPECT_THAT(run_plumbline({"show", swim_golden_path, "--id", "448"}).out, EndsWith("gone\n"));
    EXPECT_THAT(run_plumbline({"show", swim_golden_path, "--id", "9999"}),
                ExitsWith(2, StderrContains("instance #9999 has no selected field")));
}

TEST(ShowCommand, RejectsMalformedStepRange) {
    for (const char* steps : {"7..3", "1...4", "x", "99999999999"})
        EXPECT_THAT(run_plumbline({"show", swim_golden_path, "--step", steps}),
                    ExitsWith(2, StderrContains("is not a step or a range")));
}

class ShowMultiRoomTrace : public ::testing::Test {
protected:
    void SetUp() override {
        write_file(directory_ / "run.json", R"({"format":"plumbline-trace/1",
            "start":{"life":4,"spawn":[{"id":0,"object":"oPlayer1","x":8},{"id":1,"object":"oBat","hp":1}]},
            "steps":[{"step":0,"life":3,"change":[{"id":1,"hp":0}]},
                     {"step":1,"spawn":[{"id":2,"object":"oBlood"},{"id":3,"object":"oBlood"}],"destroy":[1]},
                     {"step":2,"room":"rTransition1","level":2,"destroy":[0,2,3]},
                     {"step":3,"room":"rLevel","level":2,"spawn":[{"id":4,"object":"oPlayer1","x":40}]},
                     {"step":4,"room":"rHighscores","destroy":[4]}]})");
    }

    std::string run_show(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"show", "run.json"});
        return run_plumbline(arguments, directory_.get_path()).out;
    }

private:
    TemporaryDirectory directory_;
};

TEST_F(ShowMultiRoomTrace, OmitsInstanceEventsOnRoomChange) {
    EXPECT_EQ(run_show({"--events"}),
              "0 life 4 -> 3\n0 oBat.hp 1 -> 0 #1\n1 +oBlood=2 #2 #3\n1 -oBat #1\n"
              "2 room rTransition1\n2 level 2\n3 room rLevel\n4 room rHighscores\n");
    EXPECT_EQ(run_show({"--events", "--object", "oBat", "--step", "1"}), "1 -oBat #1\n");
}

TEST_F(ShowMultiRoomTrace, PrintsPlayerHistoryAcrossRooms) {
    EXPECT_THAT(run_show({"--field", "x"}),
                HasSubstr("oPlayer1 #0\n  step   x\n  start  8\n  2      gone\n\noPlayer1 #4"));
}

TEST_F(ShowMultiRoomTrace, ExplainsStateWithoutInstances) {
    EXPECT_THAT(run_show({"--step", "2"}), HasSubstr("Between levels"));
    EXPECT_THAT(run_show({"--step", "4"}), HasSubstr("Play is over"));
}

TEST(View, WritesOnlyHtmlAndReplacesOnlyViewerPages) {
    const TemporaryDirectory directory;
    const auto write_view_to = [&](const char* name) {
        return run_plumbline({"view", get_source_path(swim_golden_path).string(), "-o", name},
                             directory.get_path())
            .status;
    };
    write_file(directory / "mine.html", "<!doctype html><title>Mine</title>");
    EXPECT_EQ(write_view_to("mine.html"), 2);
    EXPECT_EQ(read_file(directory / "mine.html"), "<!doctype html><title>Mine</title>");
    EXPECT_EQ(write_view_to("clip.gif"), 2);
    EXPECT_FALSE(std::filesystem::exists(directory / "clip.gif"));
    EXPECT_EQ(write_view_to("page.html"), 0);
    EXPECT_EQ(write_view_to("page.html"), 0);
}

TEST(View, PreservesFilesOnError) {
    const TemporaryDirectory directory;
    const std::string trace = read_file(get_source_path(swim_golden_path));
    write_file(directory / "a.json", trace);
    write_file(directory / "cut.json", trace.substr(0, trace.size() - 100));
    run_plumbline({"view", "a.json", "-o", "page.html"}, directory.get_path());
    const std::string original_page = read_file(directory / "page.html");

    EXPECT_EQ(run_plumbline({"view", "a.json", "-o", "a.json"}, directory.get_path()).status, 2);
    EXPECT_EQ(run_plumbline({"view", "cut.json", "-o", "page.html"}, directory.get_path()).status, 2);
    EXPECT_THAT(run_plumbline({"view", "a.json", "--from", "240", "-o", "page.html"}, directory.get_path()),
                ExitsWith(2, StderrContains("there is no step 240: the last is 239")));
    EXPECT_EQ(read_file(directory / "a.json"), trace);
    EXPECT_EQ(read_file(directory / "page.html"), original_page);
}

using Pages = Project;

TEST_F(Pages, IncludeLateDifferenceOfSparseTraces) {
    write_file(directory_ / "a.jsonl", R"({"frame":240,"seed":1} {"frame":40241,"seed":2})");
    write_file(directory_ / "b.jsonl", R"({"frame":240,"seed":1} {"frame":40241,"seed":3})");
    EXPECT_THAT(run_in_project({"view", "a.jsonl", "b.jsonl", "-o", "a.html"}),
                ExitsWith(0, StdoutContains("steps 22000 to 40000")));
}

TEST_F(Pages, MarkEndOfSparseTrace) {
    const std::string common_frames =
        R"({"frame":240,"seed":1} {"frame":250,"seed":2} {"frame":260,"seed":3})";
    write_file(directory_ / "a.jsonl", common_frames);
    write_file(directory_ / "b.jsonl", common_frames + R"( {"frame":270,"seed":4} {"frame":280,"seed":5})");
    run_in_project({"view", "a.jsonl", "b.jsonl", "-o", "a.html"});
    EXPECT_THAT(read_file(directory_ / "a.html"), HasSubstr(R"("difference":{"step":20,)"));
}

TEST_F(Pages, ReportSelectedFieldThatIsNotShared) {
    write_file(directory_ / "a.json",
               make_trace_text("'spawn':[{'id':0,'object':'oBat','x':1,'xVel':2}]", {}));
    write_file(directory_ / "b.json", make_trace_text("'spawn':[{'id':0,'object':'oBat','x':1}]", {}));
    run_in_project({"view", "a.json", "b.json", "--shared-fields", "--field", "x,*Vel", "-o", "a.html"});
    EXPECT_THAT(read_file(directory_ / "a.html"), HasSubstr(R"("summary":"--field names)"));
}

TEST_F(Pages, LabelTraceDirectoryAsYourEngine) {
    write_file(directory_ / "out/swim.json", read_file(directory_ / "golden/swim.json"));
    flip_velocity_bit("out/swim.json");
    run_in_project({"verify", "--traces", "out", "--report", "pages"});
    EXPECT_THAT(read_file(directory_ / "pages/swim.html"), HasSubstr(R"("name":"your engine")"));
}

}  // namespace
}  // namespace plumbline::testing
