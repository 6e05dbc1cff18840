// End-to-end tests of the commands run, verify, diff, list and export.

#include <gmock/gmock.h>

#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/scenario.hpp"
#include "support/files.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"
#include "tests/project.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using Verify = Project;
using RunCommand = Project;
using DiffCommand = Project;
using EngineOption = Project;
using CiOptions = Project;
using ListCommand = Project;
using ExportCommand = Project;

TEST_F(Verify, FailsOnSingleBitDifference) {
    EXPECT_THAT(run_in_project({"verify"}), ExitsWith(0, StdoutContains("1 of 1 scenario matches")));
    EXPECT_THAT(run_in_project({"verify", "basics"}), ExitsWith(2, StderrContains("hides the bundled one")));
    flip_velocity_bit("golden/swim.json");
    EXPECT_THAT(run_in_project({"verify"}),
                AllOf(ExitsWith(1, StdoutContains("oPlayer1.yVel expected 5.500000000000001, actual 5.5")),
                      ExitsWith(1, StdoutContains("Buttons held: right")),
                      ExitsWith(1, StdoutContains("@ oPlayer1")), ExitsWith(1, Not(StdoutContains("\x1b")))));
}

TEST_F(Verify, FailsOnFalseFact) {
    edit_file("scenarios/swim.json", "fallTimer=18", "fallTimer=17");
    EXPECT_THAT(run_in_project({"verify"}),
                ExitsWith(1, StdoutContains("fails: fallTimer is 18 at step 56")));
}

TEST_F(Verify, FailsOnFalseFactWhenEngineStops) {
    edit_file("scenarios/swim.json", "fallTimer=18", "fallTimer=17");
    EXPECT_THAT(
        verify_with_script("print no water; exit 3"),
        AllOf(ExitsWith(1, StdoutContains("fallTimer is 18")), ExitsWith(1, StdoutContains("no water"))));
}

TEST_F(Verify, SkipsScenariosWithoutSelectedObject) {
    EXPECT_THAT(run_plumbline({"verify", "water/swim", "tree/climb", "--object", "oSplash"}),
                AllOf(ExitsWith(0, StdoutContains("skip  tree/climb")),
                      ExitsWith(0, StdoutContains("1 of 2 scenarios")),
                      ExitsWith(0, StdoutContains("1 had nothing to compare"))));
    EXPECT_THAT(run_in_project({"verify", "--object", "oSplash", "--steps", "9"}),
                PrintsResult(2, "nothing was compared"));
}

TEST_F(Verify, ReadsNumbersAsDecimal) {
    EXPECT_THAT(run_in_project({"verify", "--steps", "060"}), ExitsWith(0, StdoutContains("60/60 steps")));
}

TEST_F(Verify, RejectsMissingGolden) {
    fs::remove(directory_ / "golden/swim.json");
    EXPECT_THAT(run_in_project({"verify"}), PrintsResult(2, "golden/swim.json is missing"));
}

TEST_F(Verify, RejectsTruncatedGolden) {
    edit_file("golden/swim.json", "\n]}", "");
    EXPECT_THAT(run_in_project({"verify", "--steps", "1"}), PrintsResult(2, "golden/swim.json: line 244"));
}

TEST_F(Verify, RejectsEngineTraceAsGolden) {
    ASSERT_THAT(run_in_project({"run", "swim", "-o", "ours.json"}), ExitsWith(0, StdoutContains("rng")));
    fs::rename(directory_ / "ours.json", directory_ / "golden/swim.json");
    EXPECT_THAT(run_in_project({"verify"}), PrintsResult(2, "not a recording of the original"));
}

TEST_F(Verify, FailsOnGoldenStepCountMismatch) {
    edit_file("golden/swim.json", "scenario_sha256", "remark");
    edit_file("scenarios/swim.json", "240", "241");
    EXPECT_THAT(run_in_project({"verify"}),
                ExitsWith(1, StdoutContains("has 240 steps, but the scenario has 241")));
}

TEST_F(Verify, RejectsStaleGolden) {
    EXPECT_EQ(run_in_project({"verify"}).status, 0);
    edit_file("scenarios/swim.json", "\"hold\": 60", "\"hold\": 6");
    EXPECT_THAT(run_in_project({"verify"}), PrintsResult(2, "the scenario changed since it was recorded"));
}

TEST_F(Verify, ValidatesAGoldenWithoutAHashByItsContent) {
    edit_file("golden/swim.json", "scenario_sha256", "remark");
    const std::string port = "read golden/swim.json; write";
    EXPECT_THAT(verify_with_script(port), PrintsResult(0, "1 of 1"));
    EXPECT_THAT(run_in_project({"export", "swim"}), PrintsResult(0, R"("from":"original")"));
    edit_file("scenarios/swim.json", "\"hold\": 60", "\"hold\": 6");
    EXPECT_THAT(verify_with_script(port), PrintsResult(2, "the golden has no scenario_sha256"));
    EXPECT_THAT(run_in_project({"verify", "--steps", "1"}),
                PrintsResult(2, "the golden has no scenario_sha256"));
    EXPECT_THAT(run_in_project({"export", "swim", "-o", "out.json"}),
                ExitsWith(2, StderrContains("the golden has no scenario_sha256")));
    EXPECT_FALSE(fs::exists(directory_ / "out.json"));
}

TEST_F(Verify, RejectsTwoTracesOfOneScenario) {
    for (const char* name : {"out/swim.json", "out/swim.json.gz"})
        write_file(directory_ / name, read_file(directory_ / "golden/swim.json"));
    EXPECT_THAT(run_in_project({"verify", "--traces", "out"}),
                ExitsWith(2, StderrContains("out/swim.json.gz is a trace of the same")));
}

TEST_F(Verify, RejectsATraceWithTheHashOfAnotherScenario) {
    const std::string golden = read_file(directory_ / "golden/swim.json");
    const std::string hash = compute_scenario_hash(read_scenario(directory_ / "scenarios/swim.json"));
    EXPECT_THAT(run_in_project({"export", "swim"}), PrintsResult(0, hash));
    const std::string trace_with_source_last =
        R"({"format":"plumbline-trace/1",)" +
        replace_first(golden.substr(golden.find('\n')), "\n]}",
                      R"(],"source":{"kind":"port","scenario_sha256":")" + hash + "\"}}");
    const std::vector<std::string> arguments{"verify", "--traces", "out", "--steps", "1"};
    for (const std::string& trace : {golden, trace_with_source_last}) {
        write_file(directory_ / "out/swim.json", trace);
        EXPECT_THAT(run_in_project(arguments), PrintsResult(0, "1 of 1"));
        edit_file("out/swim.json", hash, std::string(hash.size(), '0'));
        EXPECT_THAT(run_in_project(arguments), PrintsResult(2, "out/swim.json: source.scenario_sha256"));
    }
}

TEST_F(Verify, RejectsEmptyComparison) {
    fs::create_directory(directory_ / "empty");
    EXPECT_THAT(run_in_project({"verify", "empty"}), ExitsWith(2, StderrContains("nothing was compared")));
    EXPECT_THAT(run_in_project({"verify", "--ignore-object", "*"}), PrintsResult(2, "nothing was compared"));
    EXPECT_THAT(run_in_project({"verify", "--filter", "climb"}),
                ExitsWith(2, StderrContains("matches no scenario")));
    EXPECT_THAT(run_in_project({"verify", "--ignore-field", "yvel"}),
                ExitsWith(2, StderrContains("did you mean \"yVel\"?")));
}

TEST_F(Verify, GroupsFailuresByTheirField) {
    for (const std::string name : {"a", "b"}) {
        add_scenario(name);
        flip_velocity_bit("golden/" + name + ".json");
    }
    EXPECT_THAT(run_in_project({"verify", "--jobs", "2"}),
                ExitsWith(1, StdoutContains("2  oPlayer1.yVel: a, b")));
}

TEST_F(Verify, FindsBundledScenariosFromAnyDirectory) {
    EXPECT_THAT(run_plumbline({"verify", "tree/climb"}, directory_ / "golden"),
                ExitsWith(0, StdoutContains("180/180 steps")));
}

TEST_F(RunCommand, WritesTheBytesOfTheGolden) {
    ASSERT_EQ(run_in_project({"run", "scenarios/swim.json", "-o", "new/ours.json.gz"}).status, 0);
    const auto read_after_source = [&](const char* file) {
        const std::string text = read_file(directory_ / file);
        return text.substr(text.find('\n'));
    };
    EXPECT_TRUE(read_after_source("new/ours.json.gz") == read_after_source("golden/swim.json"));
}

TEST_F(RunCommand, ChecksFactsOnlyOnRequest) {
    edit_file("scenarios/swim.json", "fallTimer=18", "fallTimer=17");
    EXPECT_EQ(run_in_project({"run", "swim"}).status, 0);
    EXPECT_THAT(run_in_project({"run", "swim", "--facts"}),
                ExitsWith(1, StdoutContains("fails: fallTimer is 18")));
}

TEST_F(RunCommand, NeverOverwritesItsScenarioOrGolden) {
    EXPECT_THAT(run_in_project({"run", "swim", "-o", "scenarios/swim.json"}),
                ExitsWith(2, StderrContains("the scenario itself")));
    EXPECT_THAT(run_in_project({"run", "swim", "-o", "golden/swim.json"}),
                ExitsWith(2, StderrContains("golden")));
}

TEST_F(RunCommand, PrintsFinalOutcome) {
    write_file(directory_ / "leave.json",
               R"({"format": "plumbline-scenario/1", "seed": 0, "steps": 99, "level": ["@X2", "222"],
        "inputs": [{"step": 0, "button": "right", "hold": 20}, {"step": 30, "button": "up", "hold": 9}]})");
    EXPECT_THAT(run_in_project({"run", "leave.json"}),
                ExitsWith(0, StdoutContains("outcome between_levels  room rTransition")));
}

TEST_F(RunCommand, ListsRngCallsOfStep) {
    EXPECT_THAT(run_in_project({"run", "swim", "--draws", "0"}),
                ExitsWith(0, StdoutContains("step 0: 0 RNG calls")));
    EXPECT_THAT(run_in_project({"run", "swim", "--draws", "240"}),
                ExitsWith(2, StderrContains("nor one of the scenario's 240 steps")));
}

TEST_F(DiffCommand, ExitStatusReflectsResult) {
    add_scenario("other");
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json", "golden/other.json"}),
                ExitsWith(0, StdoutContains("240 steps match")));
    flip_velocity_bit("golden/other.json");
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json", "golden/other.json", "--json"}),
                ExitsWith(1, StdoutContains("\"actual\": 5.500000000000001")));
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json", "golden/other.json", "--tolerance", "1e-9"}),
                ExitsWith(0, StdoutContains("Left out: differences of up to 1e-09.")));
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json", "nowhere.json"}),
                ExitsWith(2, StderrContains("nowhere.json: cannot be read")));
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json"}), ExitsWith(2, StderrContains("B is required")));
    EXPECT_THAT(run_in_project({"dif"}), ExitsWith(2, StderrContains("did you mean \"diff\"?")));
}

TEST_F(DiffCommand, SanitizesControlCharactersInNames) {
    if (is_windows) GTEST_SKIP() << "Windows does not allow this file name";
    const std::string name = "a\n\u009B2J.json";
    write_file(directory_ / name,
               replace_first(read_file(directory_ / "golden/swim.json"), "oSplash", "o\\n\u009BSplash"));
    for (const ProcessResult& result : {run_in_project({"diff", "golden/swim.json", name}),
                                        run_in_project({"diff", "golden/swim.json", name, "--json"}),
                                        run_in_project({"diff", name, name + "x"})}) {
        EXPECT_THAT(result.out + result.err,
                    AllOf(Not(HasSubstr("\u009B")), Not(HasSubstr("a\n?")), Not(HasSubstr("o\n?"))));
        EXPECT_THAT(result.status, ::testing::AnyOf(1, 2));
    }
}

TEST_F(ListCommand, PrintsScenarioRequirements) {
    EXPECT_THAT(run_in_project({"list"}),
                AllOf(ExitsWith(0, StdoutContains("swim  Falling")),
                      ExitsWith(0, StdoutContains("240 steps; tiles 1@w; buttons right jump"))));
}

TEST_F(ListCommand, FiltersByRequirements) {
    const auto run_list = [](const std::string& option, const std::string& value) {
        return run_plumbline({"list", "water/swim", "tree/climb", "--paths", option, value});
    };
    EXPECT_EQ(run_list("--exclude", "swim").out, "scenarios/tree/climb.json\n");
    EXPECT_EQ(run_list("--tiles", "12w").out, "scenarios/water/swim.json\n");
    EXPECT_EQ(run_list("--actors", "oPlayer1,oLeaf").out, "scenarios/tree/climb.json\n");
    EXPECT_THAT(run_list("--buttons", "none"), ExitsWith(2, StderrContains("leave no scenario")));
    EXPECT_THAT(run_list("--buttons", "jmp"), ExitsWith(2, StderrContains("did you mean \"jump\"?")));
    EXPECT_THAT(run_list("--actors", "oPlayer"), ExitsWith(2, StderrContains("oPlayer1")));
    EXPECT_THAT(run_list("--tiles", "1\u00E9"),
                ExitsWith(2, StderrContains("not one of the editor's tiles")));
    EXPECT_THAT(run_list("--exclude", "swam"), ExitsWith(2, StderrContains("matches no scenario")));
}

TEST(Library, EveryNonRandomScenarioHasTitle) {
    for (const fs::path& file : find_scenarios(std::vector{get_source_path("scenarios")})) {
        const bool is_random = get_scenario_name(file).contains("random");
        EXPECT_TRUE(is_random || !read_scenario(file).title.empty()) << file;
    }
}

TEST_F(ExportCommand, EngineExportEqualsGoldenExport) {
    const ProcessResult golden_export = run_in_project({"export", "swim"});
    EXPECT_THAT(golden_export, ExitsWith(0, StdoutContains(R"("buttons":["right"],"rng_before":)")));
    fs::remove(directory_ / "golden/swim.json");
    EXPECT_TRUE(run_in_project({"export", "swim"}).out ==
                replace_first(golden_export.out, "\"original\"", "\"engine\""));
}

TEST_F(ExportCommand, RejectsStaleGolden) {
    edit_file("scenarios/swim.json", "240", "241");
    EXPECT_THAT(run_in_project({"export", "swim", "-o", "out.json"}),
                ExitsWith(2, StderrContains("record it again")));
    EXPECT_FALSE(fs::exists(directory_ / "out.json"));
}

TEST_F(EngineOption, PassesEachPathAsOneArgument) {
    add_scenario("a b; $(touch hacked) {trace}");
    EXPECT_THAT(verify_with_script("read $input; read golden/swim.json; write"),
                ExitsWith(0, StdoutContains("2 of 2")));
    EXPECT_FALSE(fs::exists(directory_ / "hacked"));
}

TEST_F(EngineOption, AcceptsPartialPortWithFilter) {
    const std::string player_only_script = R"(read golden/swim.json; replace "oSplash" "oMine"; write)";
    EXPECT_THAT(verify_with_script(player_only_script), ExitsWith(1, StdoutContains("57/240 steps")));
    EXPECT_THAT(verify_with_script(player_only_script, {"--object", "oPlayer1, world"}),
                ExitsWith(0, StdoutContains("Left out: every object but oPlayer1, world;")));
}

TEST_F(EngineOption, ReportsEachFaultType) {
    EXPECT_THAT(
        verify_with_script("print Out of cheese; exit 7"),
        AllOf(ExitsWith(1, StdoutContains("status 7")), ExitsWith(1, StdoutContains("| Out of cheese"))));
    EXPECT_THAT(verify_with_script("exit 3"), ExitsWith(3, StdoutContains("not modelled")));
    EXPECT_THAT(verify_with_script("exit 0"), ExitsWith(1, StdoutContains("wrote no trace")));
    EXPECT_THAT(verify_with_script("read golden/swim.json; head 9; write"),
                ExitsWith(1, StdoutContains("trace is unreadable: line 10")));
    EXPECT_THAT(verify_with_script("sleep", {"--timeout", "0.1"}),
                ExitsWith(1, StdoutContains("timed out after 0.1 s")));
}

TEST_F(EngineOption, ReportsDifferenceBeforeCrash) {
    EXPECT_THAT(
        verify_with_script(R"(read golden/swim.json; head 70; replace "oSplash" "oMine"; write; exit 101)"),
        AllOf(ExitsWith(1, StdoutContains("step 57: oSplash missing")),
              ExitsWith(1, StdoutContains("Later, your engine exited with status 101"))));
}

TEST_F(EngineOption, AcceptsFaultAfterStepLimit) {
    const std::string stop_script = "read golden/swim.json; head 153; write; print no swimming; exit 3";
    EXPECT_THAT(verify_with_script(stop_script, {"--steps", "100"}),
                ExitsWith(0, StdoutContains("100/100 steps (later, your engine stopped")));
    EXPECT_THAT(verify_with_script(stop_script, {"--steps", "150"}),
                ExitsWith(0, StdoutContains("150/150 steps")));
    EXPECT_THAT(verify_with_script(stop_script, {"--steps", "151"}),
                ExitsWith(3, StdoutContains("150/151 steps")));
    EXPECT_THAT(verify_with_script("read golden/swim.json; write; exit 9"),
                ExitsWith(1, StdoutContains("status 9")));
}

TEST_F(EngineOption, GroupsFailuresByErrorLine) {
    add_scenario("a");
    const std::string stop_script = "print $input: step $pid: no ropes; exit 3";
    EXPECT_THAT(verify_with_script(stop_script),
                ExitsWith(3, StdoutContains("2  not modelled: {scenario}: step N: no ropes: a, swim")));
    const std::string crash_script = "print TypeError: no x\r\n\tat error.js:1\r\n\r\nNode 20; exit 1";
    EXPECT_THAT(verify_with_script(crash_script),
                ExitsWith(1, StdoutContains("2  exited with status 1: TypeError: no x: a, swim")));
    EXPECT_THAT(verify_with_script(crash_script, {"--json", "--report", "pages"}),
                ExitsWith(1, StdoutContains("|     at error.js:1")));
    EXPECT_THAT(read_file(directory_ / "pages/index.html"), HasSubstr("at error.js:1"));
}

TEST_F(EngineOption, DistinguishesSignalFromExitStatus) {
    EXPECT_THAT(verify_with_script("exit 255"), ExitsWith(1, StdoutContains("exited with status 255")));
    EXPECT_THAT(verify_with_script("crash"),
                ExitsWith(1, StdoutContains(is_windows ? "status 0xC0000005" : "ended by signal 11")));
}

TEST_F(EngineOption, TruncatesUnboundedOutput) {
    const ProcessResult result = verify_with_script("flood", {"--timeout", "3"});
    EXPECT_THAT(result, ExitsWith(1, StdoutContains("| y\n")));
    EXPECT_LT(result.out.size(), 1000);
}

TEST_F(EngineOption, RejectsInvalidCommand) {
    EXPECT_THAT(run_in_project({"verify", "--engine", ""}), ExitsWith(2, StderrContains("needs {trace}")));
    EXPECT_THAT(run_in_project({"verify", "--engine", "./none {trace}"}),
                ExitsWith(2, StderrContains("not a program")));
    EXPECT_THAT(run_in_project({"verify", "--engine", "cat {scenario} > {trace}"}),
                ExitsWith(2, StderrContains("not run by a shell")));
}

TEST_F(CiOptions, ShardsPartitionScenarios) {
    add_scenario("a");
    add_scenario("b");
    EXPECT_THAT(run_in_project({"verify", "--shard", "1/2"}),
                AllOf(ExitsWith(0, StdoutContains(" a ")), ExitsWith(0, StdoutContains(" swim ")),
                      ExitsWith(0, StdoutContains("2 of 2"))));
    EXPECT_THAT(run_in_project({"verify", "--shard", "2/2"}),
                AllOf(ExitsWith(0, StdoutContains(" b ")), ExitsWith(0, StdoutContains("1 of 1"))));
    EXPECT_THAT(run_in_project({"verify", "--shard", "0/2"}), ExitsWith(2, StderrContains("I from 1 to N")));
    EXPECT_THAT(run_in_project({"verify", "--filter", "s*m"}), ExitsWith(0, StdoutContains("1 of 1")));
}

TEST_F(CiOptions, SummarizesFailuresBeyondAnnotationLimit) {
    for (char name = 'a'; name < 'm'; ++name) add_scenario({name});
    const ProcessResult result = verify_with_script("exit 1", {"--github"});
    EXPECT_THAT(result,
                AllOf(ExitsWith(1, StdoutContains("file=scenarios/i.json")),
                      ExitsWith(1, Not(StdoutContains("file=scenarios/j.json"))),
                      ExitsWith(1, StdoutContains("::error title=Plumbline::4 more scenarios failed"))));
}

TEST_F(CiOptions, EscapesMarkupInReports) {
    if (is_windows) GTEST_SKIP() << "Windows does not allow this file name";
    const std::string name = "<b>&,\n::stop-commands::x";
    add_scenario(name);
    flip_velocity_bit("golden/" + name + ".json");
    edit_file("scenarios/" + name + ".json", "Falling", "]]></failure> 100% \uFFFF");
    const ProcessResult result =
        run_in_project({"verify", "--junit", "report.xml", "--github", "--summary", "summary.md"});
    EXPECT_THAT(result,
                ExitsWith(1, StdoutContains(
                                 "::error file=scenarios/<b>&%2C%0A%3A%3Astop-commands%3A%3Ax.json,title=")));
    EXPECT_THAT(result.out, AllOf(HasSubstr("100%25"), Not(HasSubstr("\n::stop"))));
    EXPECT_THAT(read_file(directory_ / "report.xml"),
                AllOf(HasSubstr(R"(tests="2" failures="1" errors="0")"), HasSubstr("]]&gt;&lt;/failure&gt;"),
                      Not(HasSubstr("<b>")), Not(HasSubstr("\uFFFF")), Not(HasSubstr(" file="))));
    EXPECT_THAT(read_file(directory_ / "summary.md"),
                AllOf(HasSubstr(R"(| \<b\>\&,?::stop)"), Not(HasSubstr("<b>"))));
}

TEST_F(EngineOption, AcceptsNonStandardFieldTypeWithNameMap) {
    std::string trace =
        replace_all(read_file(directory_ / "golden/swim.json"), R"("state":16)", R"("state":"air")");
    trace = replace_all(trace, R"("sprite":"sStandLeft")", R"("sprite":7)");
    write_file(directory_ / "out/swim.json", trace);
    write_file(directory_ / "map.json",
               R"({"sprites": {"7": "sStandLeft"}, "values": {"state": {"air": 16}}})");
    EXPECT_THAT(run_in_project({"verify", "--traces", "out"}), ExitsWith(1, StdoutContains("unreadable")));
    EXPECT_THAT(run_in_project({"verify", "--traces", "out", "--map", "map.json"}),
                ExitsWith(0, StdoutContains("1 of 1")));
    EXPECT_THAT(run_in_project({"diff", "golden/swim.json", "out/swim.json", "--map", "map.json"}),
                ExitsWith(0, StdoutContains("Same")));
    EXPECT_THAT(
        run_in_project({"view", "golden/swim.json", "out/swim.json", "--map", "map.json", "-o", "a.html"}),
        ExitsWith(0, StdoutContains("240 steps match")));
}

}  // namespace
}  // namespace plumbline::testing
