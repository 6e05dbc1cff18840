// Tests that the reports of verify agree with the exit status, and which files --report may replace.

#include <gmock/gmock.h>

#include <format>
#include <map>

#include "tests/project.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {
namespace {

class VerifyReports : public Project {
protected:
    static constexpr const char* exact_port = "read golden/swim.json; write";
    static constexpr const char* diverging_port =
        R"(read golden/swim.json; replace "oSplash" "oMine"; write)";

    struct ExpectedVerdict {
        int status = 0;
        int passed_count = 0, skipped_count = 0, failure_count = 0, error_count = 0;  ///< JUnit's counts.
    };

    /// Runs `port` with every report enabled, and checks each report against `expected`.
    void expect_verdict(const std::string& port, std::vector<std::string> arguments,
                        const ExpectedVerdict& expected) const {
        using ::testing::HasSubstr;
        SCOPED_TRACE(port + ' ' + ::testing::PrintToString(arguments));
        arguments.insert(arguments.end(), {"--json", "--junit", "junit.xml", "--summary", "summary.md",
                                           "--report", "pages", "--github"});
        const ProcessResult result = verify_with_script(port, arguments);
        const std::map<int, std::string> status_names{
            {0, "ok"}, {1, "differs"}, {2, "error"}, {3, "unmodelled"}};
        const std::string outcome = expected.status == 0 ? "passed" : "failed";

        EXPECT_EQ(result.status, expected.status);
        EXPECT_THAT(result.out,
                    HasSubstr("\n  \"status\": " + to_json_string(status_names.at(expected.status))));
        EXPECT_EQ(result.err.contains("::error"), expected.status != 0);
        EXPECT_THAT(read_file(directory_ / "summary.md"), HasSubstr("## Plumbline: " + outcome));
        const std::string junit = read_file(directory_ / "junit.xml");
        EXPECT_THAT(junit, HasSubstr(std::format(R"(tests="{}" failures="{}" errors="{}")",
                                                 expected.passed_count + expected.skipped_count +
                                                     expected.failure_count + expected.error_count,
                                                 expected.failure_count, expected.error_count)));
        EXPECT_THAT(junit, HasSubstr(std::format(R"(skipped="{}")", expected.skipped_count)));
        EXPECT_EQ(junit.contains("<failure "), expected.failure_count > 0);
        EXPECT_EQ(junit.contains("<error "), expected.error_count > 0);
        const std::string index = read_file(directory_ / "pages/index.html");
        EXPECT_TRUE(index.contains(R"({"outcome":)" + to_json_string(outcome)));
        EXPECT_TRUE(index.contains(std::format(R"("passed":{},)", expected.passed_count)));
    }

    ProcessResult write_report(const std::string& port) const {
        return verify_with_script(port, {"--report", "pages"});
    }
};

TEST_F(VerifyReports, AgreeOnTheResultsOfScenarios) {
    expect_verdict(exact_port, {}, {.status = 0, .passed_count = 1});
    expect_verdict(diverging_port, {}, {.status = 1, .failure_count = 1});
    expect_verdict("exit 3", {}, {.status = 3, .error_count = 1});
    std::filesystem::remove(directory_ / "golden/swim.json");
    expect_verdict("true", {}, {.status = 2, .error_count = 1});
}

TEST_F(VerifyReports, DoNotCountASkippedScenarioAsPassed) {
    for (const std::string directory : {"scenarios", "golden"})
        write_file(directory_ / directory / "climb.json",
                   read_file(get_source_path(directory + "/tree/climb.json")));
    const std::string port = "read golden/$name; write";
    expect_verdict(port, {"--object", "oSplash"}, {.status = 0, .passed_count = 1, .skipped_count = 1});
    expect_verdict(port, {"--object", "oSplash", "--steps", "9"},
                   {.status = 2, .skipped_count = 2, .error_count = 1});
}

TEST_F(VerifyReports, AgreeOnABaseline) {
    const std::vector<std::string> update{"--baseline", "baseline.json", "--update-baseline"};
    expect_verdict(diverging_port, update, {.status = 0, .skipped_count = 1});
    expect_verdict(exact_port, update, {.status = 0, .passed_count = 1});
    expect_verdict(diverging_port, update, {.status = 1, .failure_count = 1});
    expect_verdict(diverging_port,
                   {"--baseline", "baseline.json", "--update-baseline", "--allow-regressions"},
                   {.status = 0, .skipped_count = 1});
    expect_verdict("exit 1", update, {.status = 2, .failure_count = 1, .error_count = 1});
    edit_file("baseline.json", "swim", "other");
    expect_verdict(exact_port, {"--baseline", "baseline.json"}, {.status = 2, .error_count = 1});
}

TEST_F(VerifyReports, AgreeOnAnErrorOfTheWholeRun) {
    for (const auto& [option, value] : std::map<std::string, std::string>{{"--filter", "absent"},
                                                                          {"--shard", "2/2"},
                                                                          {"--baseline", "absent.json"},
                                                                          {"--traces", "out"}}) {
        expect_verdict(exact_port, {}, {.status = 0, .passed_count = 1});
        expect_verdict(exact_port, {option, value}, {.status = 2, .error_count = 1});
    }
    expect_verdict(exact_port, {"--field", "x,typo"}, {.status = 2, .passed_count = 1, .error_count = 1});
}

TEST_F(VerifyReports, KeepCopiedAndEditedPages) {
    ASSERT_EQ(write_report(diverging_port).status, 1);
    const std::string page = read_file(directory_ / "pages/swim.html");
    write_file(directory_ / "pages/copy.html", page);
    edit_file("pages/swim.html", "<body>", "<body>Note");

    EXPECT_THAT(write_report(diverging_port), PrintsResult(1, "Report: pages/index.html"));
    EXPECT_TRUE(read_file(directory_ / "pages/index.html").contains(R"("page":"swim.2.html")"));
    EXPECT_TRUE(std::filesystem::exists(directory_ / "pages/swim.2.html"));
    EXPECT_THAT(write_report(exact_port), PrintsResult(0, "Report: pages/index.html"));
    EXPECT_FALSE(std::filesystem::exists(directory_ / "pages/swim.2.html"));
    EXPECT_TRUE(read_file(directory_ / "pages/copy.html") == page);
    EXPECT_TRUE(read_file(directory_ / "pages/swim.html") == replace_first(page, "<body>", "<body>Note"));
}

TEST_F(VerifyReports, KeepAnEditedIndexAndItsPages) {
    ASSERT_EQ(write_report(diverging_port).status, 1);
    edit_file("pages/index.html", "<body>", "<body>Note");
    EXPECT_THAT(write_report(exact_port), ExitsWith(2, StderrContains("pages/index.html: its checksum")));
    EXPECT_TRUE(read_file(directory_ / "pages/index.html").contains("<body>Note"));
    EXPECT_TRUE(std::filesystem::exists(directory_ / "pages/swim.html"));
}

}  // namespace
}  // namespace plumbline::testing
