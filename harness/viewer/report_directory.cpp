#include "viewer/report_directory.hpp"

#include <algorithm>
#include <cctype>
#include <format>
#include <nlohmann/json.hpp>
#include <utility>

#include "compare/explain.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "verify/json_output.hpp"
#include "viewer/page_template.hpp"
#include "viewer/view.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view index_file_name = "index.html";

/// Converts `name` to a file stem that every file system and CI artifact store accepts.
std::string make_portable_stem(std::string_view name) {
    constexpr std::size_t max_length = 100;
    std::string stem = to_lower_case(name.substr(name.size() - std::min(name.size(), max_length)));
    std::ranges::replace_if(stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    return stem;
}

void remove_earlier_pages(const std::filesystem::path& directory) {
    for (const auto& entry : std::filesystem::directory_iterator(directory)) {
        if (entry.path().extension() == ".html" && !entry.is_symlink() &&
            is_unmodified_failure_page(entry.path()))
            std::filesystem::remove(entry.path());
    }
}

}  // namespace

ReportDirectory::ReportDirectory(std::filesystem::path directory) : directory_(std::move(directory)) {
    require_replaceable_page(directory_ / index_file_name, PageType::index);
    const OutputFile write_probe(directory_ / index_file_name);
    remove_earlier_pages(directory_);
}

void ReportDirectory::assign_page_names(std::span<const std::filesystem::path> scenarios) {
    std::map<std::string, int> use_counts{{"index", 1}};
    for (const auto& scenario : scenarios) {
        const std::string stem = make_portable_stem(get_scenario_name(scenario));
        std::string& name = pages_[scenario].name;
        while (name.empty() || exists(symlink_status(directory_ / name))) {
            const int use_count = ++use_counts[stem];
            name = use_count == 1 ? stem + ".html" : std::format("{}.{}.html", stem, use_count);
        }
    }
}

void ReportDirectory::add_page(const Verdict& verdict, const Scenario& scenario,
                               const SourceOpener& open_actual, const VerifyOptions& options) {
    PageFile& page = pages_.at(verdict.scenario_file);
    const auto open_golden = [&] { return std::make_unique<TraceReader>(verdict.golden_file); };
    const bool has_later_fault = !verdict.fault.empty() && verdict.fault != verdict.summary;
    const View view{.title = verdict.name,
                    .sides = {{"the original", open_golden, &scenario},
                              {options.get_actual_name(), open_actual, &scenario}},
                    .comparison = verdict.comparison,
                    .options = options.compare,
                    .failure_reason = verdict.summary,
                    .notes = {has_later_fault ? "Later, " + verdict.fault : ""},
                    .details = verdict.port_output,
                    .is_in_report = true};
    write_view(directory_ / page.name, view);
    page.is_written = true;
}

std::filesystem::path ReportDirectory::write_index(const VerificationSummary& summary) const {
    const std::span<const Verdict> verdicts = summary.get_verdicts();
    Json results = Json::array();
    for (const Verdict& verdict : verdicts) {
        const bool has_changed =
            verdict.has_trend(Trend::Direction::better) || verdict.has_trend(Trend::Direction::worse);
        if (verdict.get_grade() == Grade::passed && !has_changed) continue;
        const PageFile& page = pages_.at(verdict.scenario_file);
        const auto& comparison = verdict.comparison;
        const std::string headings = summary.format_finding_headings(verdict);
        results.push_back(
            {{"name", verdict.name},
             {"grade", get_grade_name(verdict.get_grade())},
             {"trend",
              verdict.trend ? Json(trend_names.at(std::to_underlying(verdict.trend->direction))) : Json()},
             {"page", page.is_written ? Json(page.name) : Json()},
             {"progress", comparison
                              ? Json::array({comparison->matched_step_count, comparison->expected_step_count})
                              : Json()},
             {"summary", (headings.empty() ? "" : headings + ": ") + format_verdict_summary(verdict)},
             {"output", verdict.port_output}});
    }
    const std::string counts = format_finding_counts(summary.get_findings());
    const std::string data =
        serialize_json({{"outcome", summary.get_outcome()},
                        {"summary", summary.format_totals() + (counts.empty() ? "" : " " + counts)},
                        {"scenarios", verdicts.size()},
                        {"passed", summary.count_grade(Grade::passed)},
                        {"leftOut", format_exclusions_line(summary.describe_exclusions())},
                        {"baseline", summary.format_baseline_counts()},
                        {"results", std::move(results)}});
    write_page(directory_ / index_file_name, PageType::index, data);
    return directory_ / index_file_name;
}

}  // namespace plumbline
