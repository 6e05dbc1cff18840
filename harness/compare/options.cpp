#include "compare/options.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "compare/selection.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::vector<std::string> describe_selection(const Selection& selection) {
    std::vector<std::string> descriptions;
    const auto add_description = [&](std::string_view prefix, const std::vector<std::string>& patterns) {
        if (!patterns.empty())
            descriptions.push_back(std::format("{} {}", prefix, join_text(patterns, ", ")));
    };
    add_description("every object but", list_selected_objects(selection));
    add_description("the objects", selection.ignored_objects);
    add_description("every field but", selection.fields);
    add_description("the fields", selection.ignored_fields);
    return descriptions;
}

}  // namespace

std::vector<std::string> CompareOptions::list_exclusions() const {
    std::vector<std::string> descriptions = describe_selection(*this);
    for (const Selection& source_selection : source_selections) {
        for (const std::string& description : describe_selection(source_selection))
            descriptions.push_back(description + " (a trace's filter)");
    }
    if (first_step == 0 && omits_start()) {
        descriptions.emplace_back("the start, which a .jsonl trace from boot lacks");
    } else if (first_step > start_step) {
        descriptions.push_back("all before " + format_step(first_step));
    }
    if (step_limit) descriptions.push_back(std::format("steps from {} on", *step_limit));
    if (pairing != Pairing::id) descriptions.push_back(describe_pairing(pairing));
    if (tolerance) descriptions.push_back("differences of up to " + format_number(*tolerance));
    if (shared_fields_only) descriptions.emplace_back(unshared_fields_description);
    return descriptions;
}

std::string describe_pairing(Pairing pairing) {
    return std::format("ids (instances are paired by object and {})",
                       pairing_names.at(std::to_underlying(pairing)));
}

CompareOptions adapt_options_to_sources(const DeltaSource& expected, const DeltaSource& actual,
                                        CompareOptions options) {
    options.source_coverages = {expected.get_coverage(), actual.get_coverage()};
    const auto [earlier_start, later_start] =
        std::minmax({expected.get_coverage().first_step, actual.get_coverage().first_step});
    options.first_step =
        std::max(options.first_step, options.allows_sparse_traces ? later_start : earlier_start);
    if (options.omits_start()) options.first_step = std::max(options.first_step, 0);
    for (const SourceCoverage& coverage : options.source_coverages) {
        if (coverage.selection == Selection() ||
            std::ranges::contains(options.source_selections, coverage.selection))
            continue;
        options.source_selections.push_back(coverage.selection);
        if (options.pairing == Pairing::id && excludes_objects(coverage.selection))
            options.pairing = Pairing::order;
    }
    return options;
}

}  // namespace plumbline
