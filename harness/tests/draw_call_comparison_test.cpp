// Comparisons of draw calls by diff and verify, and their reports.

#include <gmock/gmock.h>

#include "compare/compare.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class DrawCallComparison : public Project {
protected:
    static std::string make_drawing_trace(std::string_view last_step) {
        return make_trace_text("'rng':1,'draw_calls':[['clear'],['view',0,0],['sprite','sBat',0,16,32]]",
                               {"'rng':2", std::string(last_step)});
    }

    ProcessResult run_diff(const std::string& actual, std::vector<std::string> arguments = {}) const {
        write_file(directory_ / "a.json", make_drawing_trace("'rng':3"));
        write_file(directory_ / "b.json", actual);
        arguments.insert(arguments.begin(), {"diff", "a.json", "b.json"});
        return run_in_project(arguments);
    }

    /// Gives the project's temporary golden a list of draw calls that no engine makes.
    void add_golden_draw_calls() const {
        edit_file("golden/swim.json", R"("start":{)", R"("start":{"draw_calls":[["clear",255]],)");
    }

    const std::string moved_sprite =
        make_drawing_trace("'rng':3,'draw_calls':[[0,2],['sprite','sBat',0,17,32]]");
    const std::string without_calls = make_trace_text("'rng':1", {"'rng':2", "'rng':3"});
};

TEST_F(DrawCallComparison, ComparesListsAndNotTheirEncoding) {
    EXPECT_THAT(run_diff(make_drawing_trace("'rng':3,'draw_calls':[['clear',0],[1,1],[2,1]]")),
                ExitsWith(0, StdoutContains("the start and 2 steps match, with draw calls")));
}

TEST_F(DrawCallComparison, NamesTheFirstCallThatDiffers) {
    EXPECT_THAT(
        run_diff(moved_sprite),
        AllOf(ExitsWith(1, StdoutContains("step 1: draw call 2 expected sprite sBat frame=0 x=16 y=32, "
                                          "actual sprite sBat frame=0 x=17 y=32")),
              ExitsWith(1, StdoutContains("  actual, of 3 draw calls:\n"
                                          "       0  clear\n"
                                          "       1  view x=0 y=0\n"
                                          "  >    2  sprite sBat frame=0 x=17 y=32\n"))));
    EXPECT_THAT(run_diff(make_drawing_trace("'rng':3,'draw_calls':[[0,3],[0,1]]")),
                ExitsWith(1, StdoutContains("draw call 3 expected no call, actual clear")));
    EXPECT_THAT(run_diff(moved_sprite, {"--json"}).out,
                AllOf(HasSubstr(R"("field": "draw_calls")"), HasSubstr(R"("index": 2)")));
}

TEST_F(DrawCallComparison, ReadsBothTracesToTheirEndAfterAMismatch) {
    const std::string actual = make_trace_text("'rng':1,'draw_calls':[]", {"'rng':2", "'rng':4"});
    EXPECT_THAT(run_diff(actual), ExitsWith(1, StdoutContains("the start: draw call 0 expected clear")));
    EXPECT_THAT(run_diff(replace_first(actual, ":4", ":[")), ExitsWith(2, StderrContains("b.json")));
}

TEST_F(DrawCallComparison, ReportsADifferenceInStateFirst) {
    EXPECT_THAT(run_diff(make_drawing_trace("'rng':4,'draw_calls':[]")),
                ExitsWith(1, StdoutContains("step 1: rng expected 3")));
}

TEST_F(DrawCallComparison, SaysThatUnsharedCallsWereNotCompared) {
    for (const std::string& actual : {without_calls, make_drawing_trace("'rng':3,'draw_calls':null")}) {
        EXPECT_THAT(run_diff(actual),
                    ExitsWith(0, StdoutContains("Left out: draw calls, which only one side has")));
        EXPECT_THAT(run_diff(actual, {"--draw-calls"}),
                    ExitsWith(2, StderrContains("the actual trace has none at")));
    }
}

TEST_F(DrawCallComparison, FiltersExcludeCallsUnlessTheyAreRequired) {
    EXPECT_THAT(run_diff(moved_sprite, {"--field", "rng"}), ExitsWith(0, StdoutContains("; draw calls.")));
    EXPECT_EQ(run_diff(moved_sprite, {"--tolerance", "0"}).status, 0);
    EXPECT_EQ(run_diff(moved_sprite, {"--ignore-field", "draw_calls"}).status, 0);
    EXPECT_EQ(run_diff(moved_sprite, {"--field", "rng", "--tolerance", "5", "--draw-calls"}).status, 1);
    EXPECT_EQ(run_diff(moved_sprite, {"--field", "draw_calls"}).status, 1);
    EXPECT_EQ(run_diff(moved_sprite, {"--ignore-field", "draw_calls", "--draw-calls"}).status, 2);
}

TEST_F(DrawCallComparison, ReportsTheMismatchOfEveryStep) {
    const Deltas expected = read_deltas(make_drawing_trace("'rng':3")), actual = read_deltas(moved_sprite);
    MemorySource expected_source(expected), actual_source(actual);
    std::vector<std::optional<std::size_t>> indices;
    compare_every_step(expected_source, actual_source, {}, [&](const StepReport& report) {
        indices.push_back(report.draw_call_mismatch_index);
        return true;
    });
    EXPECT_THAT(indices, ElementsAre(std::nullopt, std::nullopt, 2U));
}

TEST_F(DrawCallComparison, VerifyComparesTheEngineIfTheGoldenHasCalls) {
    add_golden_draw_calls();
    EXPECT_THAT(run_in_project({"verify", "--junit", "junit.xml"}),
                ExitsWith(1, StdoutContains("the start: draw call 0 expected clear color=0x0000FF")));
    EXPECT_THAT(read_file(directory_ / "junit.xml"), HasSubstr("draw call 0 expected clear"));
}

TEST_F(DrawCallComparison, VerifyRejectsAGoldenWithoutTheRequiredCalls) {
    EXPECT_THAT(run_in_project({"verify", "--draw-calls"}),
                ExitsWith(2, StdoutContains("the expected trace has none at the start")));
    edit_file("scenarios/swim.json", R"("steps")", R"("draw_calls": true, "steps")");
    EXPECT_THAT(run_in_project({"verify"}), ExitsWith(2, StdoutContains("has no draw calls")));
}

TEST_F(DrawCallComparison, BaselineDetectsAPortThatDropsItsCalls) {
    const std::string plain_port = "read plain.json; write";
    write_file(directory_ / "plain.json", read_file(directory_ / "golden/swim.json"));
    const std::vector<std::string> check{"--baseline", "baseline.json"},
        update{"--baseline", "baseline.json", "--update-baseline"};
    ASSERT_EQ(verify_with_script(plain_port, update).status, 0);
    add_golden_draw_calls();
    EXPECT_EQ(verify_with_script(plain_port, check).status, 0);
    ASSERT_EQ(verify_with_script("read golden/swim.json; write", update).status, 0);
    EXPECT_THAT(verify_with_script(plain_port, check),
                ExitsWith(1, StdoutContains("its trace now leaves out draw calls")));
}

}  // namespace
}  // namespace plumbline::testing
