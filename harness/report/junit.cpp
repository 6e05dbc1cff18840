#include "report/junit.hpp"

#include <format>

#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::string_view junit_prefix =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"plumbline\"";

std::string format_test_case_body(const Verdict& verdict, const VerificationSummary& summary) {
    const std::string details = escape_markup(summary.format_verdict_details(verdict));
    const std::string message = escape_markup(format_verdict_summary(verdict));
    std::string output = std::format("<system-out>{}</system-out>", details);
    const Grade grade = verdict.get_grade();
    if (grade == Grade::passed) return output;
    if (verdict.get_exit_status() == ExitStatus::ok) {
        return std::format(R"(<skipped message="{}{}"/>{})",
                           grade == Grade::expected ? "expected failure: " : "", message, output);
    }
    return std::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)",
                       verdict.get_exit_status() == ExitStatus::mismatch ? "failure" : "error",
                       get_status_name(verdict.get_exit_status()), message, details);
}

/// Returns a `properties` element with the findings of `verdict`, or an empty string if it has none.
std::string format_finding_properties(const Verdict& verdict, const VerificationSummary& summary) {
    std::string properties;
    for (const Finding& finding : summary.list_verdict_findings(verdict))
        properties += std::format(R"(<property name="{}" value="{}"/>)", get_finding_key(finding.kind),
                                  escape_markup(finding.description));
    return properties.empty() ? "" : std::format("<properties>{}</properties>", properties);
}

std::string format_test_case(std::string_view name, double seconds, std::string_view body) {
    return std::format(
        "    <testcase classname=\"plumbline\" name=\"{}\" time=\"{:.3f}\">\n      {}\n    </testcase>\n",
        escape_markup(name), seconds, body);
}

}  // namespace

std::string format_junit_report(const VerificationSummary& summary) {
    std::string cases;
    double seconds = 0;
    for (const Verdict& verdict : summary.get_verdicts()) {
        cases += format_test_case(
            verdict.name, verdict.duration_seconds,
            format_finding_properties(verdict, summary) + format_test_case_body(verdict, summary));
        seconds += verdict.duration_seconds;
    }
    const int run_error_count = summary.get_run_error().empty() ? 0 : 1;
    if (run_error_count > 0) {
        cases += format_test_case(
            "plumbline verify", 0,
            std::format(R"(<error type="error" message="{}"/>)", escape_markup(summary.format_totals())));
    }
    const auto count_grades = [&](Grade first, Grade second) {
        return summary.count_grade(first) + summary.count_grade(second);
    };
    const std::string counts = std::format(
        R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")",
        std::ssize(summary.get_verdicts()) + run_error_count, count_grades(Grade::failed, Grade::worse),
        count_grades(Grade::error, Grade::stopped) + run_error_count, seconds);
    return std::format(
        "{0} {1}>\n  <testsuite name=\"plumbline\" {1} skipped=\"{2}\">\n{3}  </testsuite>\n</testsuites>\n",
        junit_prefix, counts, count_grades(Grade::skipped, Grade::expected), cases);
}

OutputSignature get_junit_output_kind() {
    return {"a JUnit report of Plumbline's", std::string(junit_prefix)};
}

}  // namespace plumbline
