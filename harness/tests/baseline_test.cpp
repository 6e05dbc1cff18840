// Tests of verify --baseline. Each port is a shell script that copies or corrupts a golden.

#include <gmock/gmock.h>

#include <format>
#include <future>

#include "tests/project.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using Arguments = std::vector<std::string>;

constexpr const char* exact_port_script = "read golden/swim.json; write";
constexpr const char* no_splash_port_script = R"(read golden/swim.json; replace "oSplash" "oMine"; write)";
constexpr const char* early_stop_port_script =
    "read golden/swim.json; head 23; write; print no falling; exit 3";

class BaselineOption : public Project {
protected:
    ProcessResult check_baseline(const std::string& port, Arguments arguments = {}) const {
        arguments.insert(arguments.end(), {"--baseline", "baseline.json"});
        return verify_with_script(port, arguments);
    }

    ProcessResult update_baseline(const std::string& port, Arguments arguments = {}) const {
        arguments.emplace_back("--update-baseline");
        return check_baseline(port, arguments);
    }

    std::string read_baseline() const { return read_file(directory_ / "baseline.json"); }
};

TEST_F(BaselineOption, DetectsStepCountRegression) {
    ASSERT_THAT(update_baseline(no_splash_port_script),
                ExitsWith(0, StdoutContains("Wrote baseline.json: 1 scenario.")));
    EXPECT_THAT(read_baseline(), HasSubstr("\n    \"swim\": {\"steps\": 57}\n"));
    EXPECT_THAT(
        check_baseline(no_splash_port_script),
        AllOf(ExitsWith(0, StdoutContains("known swim")),
              ExitsWith(0, StdoutContains("0 better, 0 worse, 1 the same")),
              ExitsWith(0, StdoutContains("the most is \"oSplash missing\" (1 scenario, 183 steps)"))));
    EXPECT_THAT(check_baseline(exact_port_script),
                ExitsWith(0, StdoutContains("Better:\n  swim: 240 steps, up from 57")));
    EXPECT_THAT(check_baseline(early_stop_port_script),
                ExitsWith(1, StdoutContains("Worse:\n  swim: 20 steps, down from 57")));
    EXPECT_THAT(read_baseline(), HasSubstr("57"));
    EXPECT_EQ(update_baseline(early_stop_port_script, {"--allow-regressions"}).status, 0);
    EXPECT_EQ(check_baseline(early_stop_port_script).status, 0);
}

TEST_F(BaselineOption, DetectsRegressionWithEqualStepCount) {
    update_baseline(exact_port_script);
    EXPECT_THAT(check_baseline(std::string(exact_port_script) + "; exit 9"),
                ExitsWith(1, StdoutContains("it used to pass")));
    update_baseline("read golden/swim.json; head 3; write", {"--allow-regressions"});
    EXPECT_THAT(check_baseline(R"(read golden/swim.json; replace "oPlayer1" "oMine"; write)"),
                ExitsWith(1, StdoutContains("its start used to match")));
}

TEST_F(BaselineOption, RejectsNarrowerOptions) {
    update_baseline(exact_port_script, {"--field", "x,y", "--steps", "100"});
    for (const Arguments& narrower_options :
         std::vector<Arguments>{{"--field", "x", "--steps", "100"},
                                {"--field", "x,y", "--steps", "99"},
                                {"--field", "x,y", "--object", "oPlayer1"},
                                {"--field", "x,y", "--ignore-object", "oSplash"},
                                {"--field", "x,y", "--tolerance", "0"},
                                {"--field", "x,y", "--pair", "position"},
                                {"--field", "x,y", "--shared-fields"}}) {
        EXPECT_THAT(check_baseline(exact_port_script, narrower_options),
                    ExitsWith(2, StderrContains("compares less than the baseline did")));
    }
    EXPECT_THAT(check_baseline(exact_port_script, {"--field", "y,x,yVel"}),
                ExitsWith(0, StdoutContains("up from 100")));
    EXPECT_THAT(update_baseline(exact_port_script, {"--field", "x"}),
                ExitsWith(2, StderrContains("drops --field y")));
    EXPECT_EQ(update_baseline(exact_port_script, {"--field", "x", "--allow-regressions"}).status, 0);
    EXPECT_EQ(check_baseline(exact_port_script, {"--field", "x"}).status, 0);
}

TEST_F(BaselineOption, StoresAndEnforcesSparse) {
    ASSERT_THAT(update_baseline(exact_port_script), PrintsResult(0, "Wrote"));
    const std::string dense_text = read_baseline();
    EXPECT_THAT(dense_text, Not(HasSubstr("sparse")));
    EXPECT_THAT(check_baseline(exact_port_script, {"--sparse"}),
                ExitsWith(2, StderrContains("adds --sparse")));
    EXPECT_THAT(update_baseline(exact_port_script, {"--sparse"}),
                ExitsWith(2, StderrContains("adds --sparse")));
    EXPECT_EQ(read_baseline(), dense_text);

    ASSERT_THAT(update_baseline(exact_port_script, {"--sparse", "--allow-regressions"}),
                PrintsResult(0, "Wrote"));
    EXPECT_THAT(read_baseline(), HasSubstr(R"("sparse": true})"));
    EXPECT_THAT(check_baseline(exact_port_script, {"--sparse"}), PrintsResult(0, "1 the same"));

    ASSERT_THAT(update_baseline(exact_port_script), PrintsResult(0, "Wrote"));
    EXPECT_EQ(read_baseline(), dense_text);
}

TEST_F(BaselineOption, DetectsDroppedSharedField) {
    update_baseline(exact_port_script, {"--shared-fields"});
    EXPECT_EQ(check_baseline(exact_port_script, {"--shared-fields"}).status, 0);
    EXPECT_THAT(check_baseline(R"(read golden/swim.json; replace "yVel" "yvel"; write)", {"--shared-fields"}),
                ExitsWith(1, StdoutContains("its trace now leaves out yVel")));
}

TEST_F(BaselineOption, KeepsEntriesOfUnselectedScenarios) {
    add_scenario("a");
    update_baseline(no_splash_port_script);
    EXPECT_THAT(update_baseline(exact_port_script, {"--shard", "1/2"}),
                ExitsWith(0, StdoutContains("1 not run")));
    EXPECT_THAT(read_baseline(),
                HasSubstr("\"a\": {\"steps\": 240, \"passes\": true},\n    \"swim\": {\"steps\": 57}"));
    add_scenario("b");
    EXPECT_THAT(check_baseline(exact_port_script),
                ExitsWith(0, StdoutContains("1 better, 0 worse, 1 the same, 1 new")));
    EXPECT_THAT(check_baseline(exact_port_script, {"--filter", "b"}),
                ExitsWith(2, StderrContains("the baseline has no entry for any selected scenario")));
}

TEST_F(BaselineOption, RejectsBadInput) {
    EXPECT_THAT(check_baseline(exact_port_script), ExitsWith(2, StderrContains("there is no baseline yet")));
    EXPECT_THAT(run_in_project({"verify", "--update-baseline"}),
                ExitsWith(2, StderrContains("give --baseline FILE")));
    update_baseline(no_splash_port_script);
    const std::string original_text = read_baseline();
    edit_file("golden/swim.json", "\n]}", "");
    EXPECT_EQ(check_baseline(exact_port_script).status, 2);
    EXPECT_THAT(update_baseline(exact_port_script),
                ExitsWith(2, StderrContains("the baseline was not written")));
    EXPECT_EQ(read_baseline(), original_text);
    edit_file("baseline.json", "57", "-1");
    EXPECT_THAT(check_baseline(exact_port_script),
                ExitsWith(2, StderrContains("baseline.json: scenarios.swim.steps")));
}

TEST_F(BaselineOption, ReportsExpectedFailureAsSkipped) {
    update_baseline(no_splash_port_script);
    EXPECT_THAT(check_baseline(no_splash_port_script, {"--junit", "junit.xml", "--github"}),
                AllOf(PrintsResult(0, "known swim"), Not(StdoutContains("::error"))));
    EXPECT_THAT(read_file(directory_ / "junit.xml"),
                AllOf(HasSubstr(R"(failures="0" errors="0")"), HasSubstr(R"(skipped="1")"),
                      HasSubstr(R"(<skipped message="expected failure: first difference at step 57)")));
    EXPECT_THAT(check_baseline(early_stop_port_script, {"--junit", "junit.xml", "--github"}),
                ExitsWith(1, StdoutContains("::error")));
    EXPECT_THAT(read_file(directory_ / "junit.xml"),
                HasSubstr(R"(<failure type="differs" message="20 steps, down from 57)"));
}

TEST_F(BaselineOption, RejectsAShardThatHasNoEntry) {
    update_baseline(exact_port_script);
    add_scenario("a");
    EXPECT_THAT(check_baseline(no_splash_port_script, {"--shard", "1/2"}),
                ExitsWith(2, StderrContains("the baseline has no entry for any selected scenario")));
}

TEST_F(BaselineOption, FailsARenamedScenarioThatRegressed) {
    add_scenario("a");
    const std::string golden = read_file(directory_ / "golden/swim.json");
    write_file(directory_ / "out/a.json", golden);
    write_file(directory_ / "out/swim.json", replace_all(golden, "oSplash", "oMine"));
    update_baseline("read out/$name; write");
    std::filesystem::remove(directory_ / "scenarios/a.json");
    add_scenario("b");
    EXPECT_THAT(check_baseline(no_splash_port_script), PrintsResult(1, "FAIL  b"));
    EXPECT_THAT(check_baseline(exact_port_script), PrintsResult(0, "1 new, 1 not run"));
}

TEST_F(BaselineOption, AcceptsANewScenarioThatFailsIfNoEntryIsMissing) {
    update_baseline(no_splash_port_script);
    add_scenario("a");
    EXPECT_THAT(check_baseline(no_splash_port_script), PrintsResult(0, "known a"));
}

TEST_F(BaselineOption, RejectsTheBuiltinEngineForAPortBaseline) {
    update_baseline(exact_port_script);
    const std::string original_text = read_baseline();
    const Arguments builtin_arguments{"verify", "--baseline", "baseline.json"};
    EXPECT_THAT(run_in_project(builtin_arguments), ExitsWith(2, StderrContains("give --engine or --traces")));
    EXPECT_THAT(run_in_project({"verify", "--baseline", "baseline.json", "--update-baseline"}),
                ExitsWith(2, StderrContains("give --engine or --traces")));
    EXPECT_EQ(read_baseline(), original_text);
    edit_file("baseline.json", "\"port\"", "\"builtin\"");
    EXPECT_THAT(run_in_project(builtin_arguments), PrintsResult(0, "1 the same"));
}

TEST_F(BaselineOption, TreatsAFileWithoutAnEngineKeyAsAPorts) {
    const auto write_baseline = [&](std::string_view compared, std::string_view entry) {
        write_file(directory_ / "baseline.json",
                   std::format(
                       R"({{"format": "plumbline-baseline/1", "compared": {}, "scenarios": {{"swim": {}}}}})",
                       compared, entry));
    };
    const Arguments builtin_arguments{"verify", "--baseline", "baseline.json"};
    write_baseline(R"({"pair": "id"})", R"({"steps": 57})");
    EXPECT_THAT(check_baseline(no_splash_port_script), PrintsResult(0, "1 the same"));
    EXPECT_THAT(run_in_project(builtin_arguments), ExitsWith(2, StderrContains("baseline of a port")));
    write_baseline(R"({"fields": ["x"]})", R"({"steps": 240, "passes": true})");
    EXPECT_THAT(run_in_project(builtin_arguments), ExitsWith(2, StderrContains("baseline of a port")));
    write_baseline(R"({"pair": "id"})", R"({"steps": 240, "passes": true})");
    EXPECT_THAT(run_in_project(builtin_arguments), ExitsWith(2, StderrContains("baseline of a port")));
}

TEST_F(BaselineOption, RejectsAPortThatWritesNoTrace) {
    for (const char* port : {"exit 1", "exit 3", "exit 0", "read scenarios/swim.json; write"}) {
        EXPECT_THAT(update_baseline(port),
                    ExitsWith(2, StderrContains("no scenario produced a readable trace")));
        EXPECT_FALSE(std::filesystem::exists(directory_ / "baseline.json"));
    }
    update_baseline(exact_port_script);
    EXPECT_THAT(check_baseline("exit 1"),
                ExitsWith(2, StderrContains("no scenario produced a readable trace")));
}

TEST_F(BaselineOption, AcceptsAShardThatThePortCannotStartIfAnotherMatches) {
    add_scenario("a");
    EXPECT_EQ(update_baseline("exit 3", {"--shard", "1/2"}).status, 0);
    EXPECT_THAT(check_baseline("exit 3", {"--shard", "1/2"}),
                ExitsWith(2, StderrContains("no scenario produced a readable trace")));
    update_baseline(exact_port_script, {"--shard", "2/2"});
    EXPECT_THAT(check_baseline("exit 3", {"--shard", "1/2"}), PrintsResult(0, "known a"));
}

TEST_F(BaselineOption, NeverAcceptsAFactThatIsFalseOnTheGolden) {
    edit_file("scenarios/swim.json", "fallTimer=18", "fallTimer=17");
    for (const char* port : {no_splash_port_script, exact_port_script}) {
        EXPECT_THAT(update_baseline(port), PrintsResult(1, "fallTimer is 18"));
        EXPECT_THAT(check_baseline(port), PrintsResult(1, "fallTimer is 18"));
    }
}

TEST_F(BaselineOption, LowersAnEntryOnlyOnRequest) {
    update_baseline(no_splash_port_script, {"--field", "oPlayer1.x"});
    const std::string original_text = read_baseline();
    EXPECT_THAT(update_baseline(early_stop_port_script, {"--field", "oPlayer1.x"}),
                PrintsResult(1, "--allow-regressions lowers them"));
    EXPECT_THAT(update_baseline(no_splash_port_script), PrintsResult(1, "57 steps, down from 240"));
    EXPECT_EQ(read_baseline(), original_text);
    EXPECT_THAT(check_baseline(exact_port_script, {"--allow-regressions"}),
                ExitsWith(2, StderrContains("requires --update-baseline")));
    EXPECT_THAT(update_baseline(no_splash_port_script, {"--allow-regressions"}),
                PrintsResult(0, "known swim"));
    EXPECT_THAT(read_baseline(), HasSubstr(R"("swim": {"steps": 57})"));
}

TEST_F(BaselineOption, KeepsOtherEntriesWhenTheOptionsChange) {
    add_scenario("a");
    update_baseline(exact_port_script, {"--field", "x"});
    for (const char* fields : {"x,y", "y"}) {
        EXPECT_THAT(update_baseline(exact_port_script,
                                    {"--field", fields, "--filter", "swim", "--allow-regressions"}),
                    PrintsResult(0, "2 scenarios."));
        EXPECT_THAT(read_baseline(), HasSubstr(R"("a": {"steps": 240)"));
    }
}

TEST_F(BaselineOption, MergesConcurrentShards) {
    add_scenario("a");
    // Each port waits until both have started, so both shards have loaded the baseline before either writes.
    const std::string engine =
        make_port_command(std::format("touch $name; await a.json; await swim.json; {}", exact_port_script));
    const auto update_shard = [&](int index) {
        return run_in_project({"verify", "--engine", engine, "--shard", std::format("{}/2", index),
                               "--baseline", "baseline.json", "--update-baseline"});
    };
    auto first = std::async(std::launch::async, update_shard, 1);
    EXPECT_THAT(update_shard(2), PrintsResult(0, "Wrote"));
    EXPECT_THAT(first.get(), PrintsResult(0, "Wrote"));
    EXPECT_THAT(read_baseline(),
                AllOf(HasSubstr(R"("a": {"steps": 240)"), HasSubstr(R"("swim": {"steps": 240)")));
}

}  // namespace
}  // namespace plumbline::testing
