// Tests that no output option overwrites a file of another type or a user's edits.

#include <gmock/gmock.h>

#include <format>
#include <ostream>

#include "formats/import/scenario_file.hpp"
#include "formats/scenario/start_output.hpp"
#include "support/process.hpp"
#include "support/system/system.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

struct OutputCommand {
    std::string name;
    std::vector<std::string> arguments;
    std::string file;  ///< The file that the command writes.

    friend std::ostream& operator<<(std::ostream& out, const OutputCommand& writer) {
        return out << writer.name;
    }
};

std::vector<OutputCommand> make_output_commands() {
    return {
        {"run", {"run", "swim", "-o", "out.json"}, "out.json"},
        {"export", {"export", "swim", "-o", "out.json"}, "out.json"},
        {"export_directory", {"export", "-o", "out"}, "out/swim.json"},
        {"junit", {"verify", "--junit", "out.xml"}, "out.xml"},
        {"summary", {"verify", "--summary", "out.md"}, "out.md"},
        {"baseline", {"verify", "--update-baseline", "--baseline", "out.json"}, "out.json"},
        {"report", {"verify", "--report", "out"}, "out/index.html"},
        {"view", {"view", "swim", "-o", "out.html"}, "out.html"},
        {"generate", {"generate", "--own-rooms", "-o", "out.json"}, "out.json"},
        {"import",
         {"import", get_source_path("harness/tests/fuzzers/scenario/level.lvl").string(), "-o", "out.json"},
         "out.json"},
        {"fuzz_write",
         {"fuzz", "--seeds", "0..0", "--kind", "terrain", "--write", "out"},
         "out/terrain-0.json"},
    };
}

class OutputOverwrite : public Project, public ::testing::WithParamInterface<OutputCommand> {
protected:
    ProcessResult run_output_command() const { return run_in_project(GetParam().arguments); }
    fs::path get_output_path() const { return directory_ / GetParam().file; }
};

TEST_P(OutputOverwrite, ReplaceTheSameFileTypeUnlessReadOnly) {
    ASSERT_EQ(run_output_command().status, 0);
    EXPECT_EQ(run_output_command().status, 0);
    fs::permissions(get_output_path(), fs::perms::owner_read);
    EXPECT_THAT(run_output_command(), ExitsWith(2, StderrContains("read-only")));
}

TEST_P(OutputOverwrite, PreserveOtherFileTypes) {
    for (const std::string& user_content :
         {read_file(directory_ / "scenarios/swim.json"), read_file(directory_ / "golden/swim.json"),
          std::string("<!doctype html>\n<title>Mine</title>"), std::string("MZP\0\2", 5),
          std::string("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mine\"/>")}) {
        write_file(get_output_path(), user_content);
        EXPECT_THAT(run_output_command(), ExitsWith(2, StderrContains("kept")));
        EXPECT_TRUE(read_file(get_output_path()) == user_content) << user_content.substr(0, 40);
    }
}

INSTANTIATE_TEST_SUITE_P(Commands, OutputOverwrite, ::testing::ValuesIn(make_output_commands()),
                         ::testing::PrintToStringParamName());

using OverwriteProtection = Project;

TEST_F(OverwriteProtection, AppendsToRedirectedStdout) {
    for (const char* arguments :
         {"run swim -o -", "run swim -o /dev/stdout", "export swim", "verify --junit /dev/stdout"}) {
        write_file(directory_ / "log", "earlier\n");
        const std::string command = std::format("\"{}\" {} >> log", PLUMBLINE_PROGRAM, arguments);
        write_file(directory_ / "append.bat", command);
        ChildProcess shell({.arguments = is_windows ? std::vector{(directory_ / "append.bat").string()}
                                                    : std::vector<std::string>{"sh", "-c", command},
                            .working_directory = directory_.get_path()});
        ASSERT_EQ(shell.wait_for_exit(ChildProcess::Seconds(600)), 0) << arguments;
        EXPECT_THAT(read_file(directory_ / "log").substr(0, 999),
                    AllOf(StartsWith("earlier\n"), HasSubstr("plumbline")));
    }
}

TEST_F(OverwriteProtection, ReplacesOnlyUnmodifiedScenarios) {
    write_file(directory_ / "flat.json",
               R"({"format": "plumbline-scenario/1", "seed": 1, "steps": 0, "level": ["1@0X1", "11111"]})");
    write_file(directory_ / "clip.toml", "to = 9\n[scene]\nlevel = ['@', '1']\ninputs = '1 hold A 2'");
    const std::vector<OutputCommand> scenario_writers{
        {"solve", {"solve", "flat.json", "--until", "exit", "--budget", "1", "-o", "s.json"}, "s.json"},
        {"import", {"import", "clip.toml", "-o", "i.json"}, "i.json"},
        {"generate", {"generate", "--own-rooms", "-o", "g.json.gz"}, "g.json.gz"},
        {"fuzz", {"fuzz", "--seeds", "0..0", "--kind", "terrain", "--write", "f"}, "f/terrain-0.json"}};
    for (const auto& [name, arguments, file] : scenario_writers) {
        SCOPED_TRACE(name);
        ASSERT_EQ(run_in_project(arguments).status, 0);
        ASSERT_EQ(run_in_project(arguments).status, 0);
        const std::string original = read_file(directory_ / file);
        for (const std::string& edited :
             {original + "// A comment.\n", replace_first(original, "\"seed\"", R"("favor": 7, "seed")")}) {
            write_file(directory_ / file, edited);
            const ProcessResult result = run_in_project(arguments);
            EXPECT_EQ(result.status, 2);
            EXPECT_EQ(result.out, "");
            EXPECT_THAT(result, AllOf(StderrContains(file), StderrContains("kept")));
            EXPECT_EQ(read_file(directory_ / file), edited);
        }
    }
}

TEST_F(OverwriteProtection, FuzzRejectsAnEditedScenarioBeforeAnyOutput) {
    const auto run_fuzz = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"fuzz", "-j1", "--kind", "terrain"});
        return run_in_project(arguments);
    };
    ASSERT_EQ(run_fuzz({"--seeds", "1..1", "--write", "out/scenarios"}).status, 0);
    ASSERT_EQ(run_fuzz({"--seeds", "1..1", "--length", "10", "--write", "out/scenarios"}).status, 0);
    edit_file("out/scenarios/terrain-1.json", "\"seed\"", " \"seed\"");
    for (const ProcessResult& result :
         {run_fuzz({"--seeds", "0..1", "--write", "out/scenarios"}),
          run_fuzz({"--seeds", "0..1", "--engine", make_port_command("touch played"), "-o", "out"}),
          run_fuzz({"--seeds", "0..1", "--engine", make_port_command("touch played"), "--keep", "out"})}) {
        EXPECT_EQ(result.status, 2);
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr("terrain-1.json: it is not an unmodified scenario"));
    }
    EXPECT_FALSE(fs::exists(directory_ / "out/scenarios/terrain-0.json"));
    EXPECT_FALSE(fs::exists(directory_ / "played"));
}

TEST_F(OverwriteProtection, RecordedStartPreservesEditsAndComments) {
    const fs::path file = directory_ / "start.json";
    const Scenario scenario = read_scenario(get_source_path("scenarios/generation/sea.json"));
    Scenario without_start = scenario;
    without_start.start.reset();
    write_scenario(file, scenario);
    EXPECT_TRUE(get_recorded_start_kind(without_start).matches_file(file));
    EXPECT_TRUE(get_rewritable_kind(scenario).matches_file(file));
    append_to_file(file, "// A comment.\n");
    EXPECT_FALSE(get_recorded_start_kind(without_start).matches_file(file));
    EXPECT_FALSE(get_rewritable_kind(scenario).matches_file(file));
}

TEST_F(OverwriteProtection, RejectsTwoOutputsWithTheSamePath) {
    EXPECT_THAT(run_in_project({"verify", "--junit", "out", "--summary", "./out"}),
                ExitsWith(2, StderrContains("a different file")));
}

TEST_F(OverwriteProtection, ReportRemovesOnlyItsStalePages) {
    write_file(directory_ / "pages/mine.html", "<!doctype html>");
    ASSERT_EQ(verify_with_script(R"(read golden/swim.json; replace "oSplash" "oMine"; write)",
                                 {"--report", "pages"})
                  .status,
              1);
    ASSERT_TRUE(fs::exists(directory_ / "pages/swim.html"));
    ASSERT_EQ(run_in_project({"verify", "--report", "pages"}).status, 0);
    EXPECT_FALSE(fs::exists(directory_ / "pages/swim.html"));
    EXPECT_TRUE(fs::exists(directory_ / "pages/mine.html"));
}

}  // namespace
}  // namespace plumbline::testing
