#include "report/json_report.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "compare/explain.hpp"
#include "verify/json_output.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

template <typename T>
Json make_report_json(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json make_report_json(const Difference& difference) {
    const bool is_world = difference.expected_id == world_id;
    return {{"object", is_world ? "world" : difference.object.get_text()},
            {"expected_id", is_world ? Json() : make_report_json(difference.expected_id)},
            {"actual_id", is_world ? Json() : make_report_json(difference.actual_id)},
            {"field", difference.field.get_text()},
            {"expected", make_value_json(difference.expected)},
            {"actual", make_value_json(difference.actual)},
            {"previous", make_value_json(difference.previous)}};
}

Json make_report_json(const DrawCallMismatch& mismatch) {
    return {{"index", mismatch.index},
            {"expected_count", mismatch.expected.size()},
            {"actual_count", mismatch.actual.size()}};
}

Json make_report_json(const Divergence& divergence, std::size_t max_difference_count) {
    const auto& all_differences = divergence.differences;
    Json differences = Json::array();
    for (const Difference& difference :
         std::span(all_differences).first(std::min(all_differences.size(), max_difference_count))) {
        differences.push_back(make_report_json(difference));
    }
    Json history = Json::array();
    for (const auto& [step, expected, actual] : divergence.history) {
        history.push_back(
            {{"step", step}, {"expected", make_value_json(expected)}, {"actual", make_value_json(actual)}});
    }
    Json rng_calls = divergence.rng_log ? Json::array() : Json();
    for (const auto& [object, event, count] : divergence.rng_log.value_or(DrawLog()))
        rng_calls.push_back({{"object", object}, {"event", event}, {"count", count}});
    return {{"step", divergence.step},
            {"room", make_value_json(divergence.room)},
            {"level", make_value_json(divergence.level)},
            {"difference_count", all_differences.size()},
            {"differences", differences},
            {"history", history},
            {"steps_late", make_report_json(divergence.step_delay)},
            {"draws_ahead", make_report_json(divergence.rng_call_offset)},
            {"draws", rng_calls},
            {"draw_call", divergence.draw_calls ? make_report_json(*divergence.draw_calls) : Json()}};
}

/// Maps each object name to the array of its field names.
Json make_report_json(const FieldSet& fields) {
    Json objects = Json::object();
    for (const auto& [object, field] : fields) objects[object.get_text()].push_back(field.get_text());
    return objects;
}

void add_coverage(Json& report, const ComparisonCoverage& coverage,
                  const std::vector<std::string>& exclusions) {
    report["left_out"] = exclusions;
    report["compared"] = exclusions.empty() ? Json() : make_report_json(coverage.compared_fields);
    report["not_compared"] = make_report_json(coverage.get_uncompared_fields());
}

void add_comparison(Json& report, const Comparison& comparison, std::size_t max_difference_count) {
    report["steps"] = comparison.expected_step_count;
    report["steps_matched"] = comparison.matched_step_count;
    report["draw_calls_compared"] = comparison.has_compared_draw_calls;
    report["first_difference"] =
        comparison.divergence ? make_report_json(*comparison.divergence, max_difference_count) : Json();
}

Json make_report_json(const Trend& trend) {
    return {{"trend", trend_names.at(std::to_underlying(trend.direction))},
            {"steps_matched", trend.baseline_step_count}};
}

Json make_report_json(const Verdict& verdict, const VerifyOptions& options) {
    Json report{
        {"name", verdict.name},
        {"title", verdict.title},
        {"scenario", verdict.scenario_file.generic_string()},
        {"golden", verdict.golden_file.generic_string()},
        {"status", verdict.get_grade() == Grade::skipped ? "skipped" : get_status_name(verdict.status)},
        {"grade", get_grade_name(verdict.get_grade())},
        {"summary", verdict.summary},
        {"cause", verdict.cause},
        {"fault", verdict.fault},
        {"output", verdict.port_output},
        {"baseline", verdict.trend ? make_report_json(*verdict.trend) : Json()}};
    const Comparison comparison = verdict.comparison.value_or(Comparison());
    add_coverage(report, comparison.coverage, options.describe_exclusions(comparison.coverage));
    add_comparison(report, comparison, options.max_difference_count);
    if (verdict.buttons) report["first_difference"]["buttons"] = format_buttons(*verdict.buttons);
    Json& facts = report["facts"] = Json::array();
    for (const FactResult& fact : verdict.facts)
        facts.push_back({{"fact", fact.text}, {"holds", fact.holds}, {"found", fact.actual}});
    return report;
}

}  // namespace

std::string format_comparison_json(const Comparison& comparison, std::size_t max_difference_count) {
    Json report{{"format", "plumbline-diff/1"},
                {"status", get_status_name(comparison.is_match() ? ExitStatus::ok : ExitStatus::mismatch)},
                {"summary", format_headline(comparison)}};
    add_coverage(report, comparison.coverage, comparison.exclusions);
    add_comparison(report, comparison, max_difference_count);
    return serialize_json(report, 2) + '\n';
}

std::string format_verification_json(const VerificationSummary& summary) {
    Json report{{"format", "plumbline-verify/1"},
                {"status", get_status_name(summary.get_status())},
                {"summary", summary.format_totals()},
                {"error", summary.get_run_error().empty() ? Json() : Json(summary.get_run_error())}};
    add_coverage(report, summary.get_coverage(), summary.describe_exclusions());
    Json& causes = report["causes"] = Json::array();
    for (const FailureGroup& group : summary.get_failure_groups())
        causes.push_back({{"cause", group.get_cause()},
                          {"scenarios", group.verdicts.size()},
                          {"steps", group.unmatched_step_count}});
    Json& findings = report["findings"] = Json::array();
    for (const Finding& finding : summary.get_findings())
        findings.push_back({{"kind", get_finding_key(finding.kind)},
                            {"scenario", finding.verdict->name},
                            {"summary", finding.description}});
    Json& scenarios = report["scenarios"] = Json::array();
    for (const Verdict& verdict : summary.get_verdicts())
        scenarios.push_back(make_report_json(verdict, summary.get_options()));
    return serialize_json(report, 2) + '\n';
}

}  // namespace plumbline
