#include "formats/facts/recorded_fields.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "support/text.hpp"

namespace plumbline {
namespace {

std::string join_field_names(std::span<const Name> names, std::string_view separator) {
    return join_text(names | std::views::transform(&Name::get_text), separator);
}

}  // namespace

std::vector<Name> list_extra_fields(std::span<const Fact> facts) {
    std::vector<Name> names;
    for (const Fact& fact : facts) names.append_range(fact.extra_fields);
    std::ranges::sort(names, std::less());
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

std::string describe_recording_requirement(const Fact& fact) {
    return std::format("{} needs a recording, because the engine does not trace {}", quote_text(fact.text),
                       join_field_names(fact.extra_fields, " and "));
}

void resolve_missing_fields(std::span<FactResult> results, const Provenance& provenance) {
    const std::string recorded_fields = std::format(" {} ", provenance[recorded_fields_key]);
    for (FactResult& result : results) {
        std::erase_if(result.missing_fields, [&](Name field) {
            return provenance[recorded_fields_key] == all_recorded_fields ||
                   recorded_fields.contains(std::format(" {} ", field.get_text()));
        });
        if (result.missing_fields.empty()) continue;
        result.actual = std::format("the golden was recorded without {}; record it again",
                                    join_field_names(result.missing_fields, " and "));
    }
}

}  // namespace plumbline
