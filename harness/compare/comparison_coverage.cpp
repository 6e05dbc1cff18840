#include "compare/comparison_coverage.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "compare/selection.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_listed_fields = 30;
constexpr std::size_t max_listed_objects = 4;

std::string format_field_names(const std::set<Name>& fields) {
    std::vector<std::string> names;
    for (const Name field : fields) {
        if (field != fields::object || fields.size() == 1) names.emplace_back(field.get_text());
    }
    return format_list(names, max_listed_fields);
}

}  // namespace

void ComparisonCoverage::merge(const ComparisonCoverage& other) {
    compared_fields.insert(other.compared_fields.begin(), other.compared_fields.end());
    unshared_fields.insert(other.unshared_fields.begin(), other.unshared_fields.end());
    omitted_fields.insert(other.omitted_fields.begin(), other.omitted_fields.end());
    gap_descriptions.insert(other.gap_descriptions.begin(), other.gap_descriptions.end());
}

FieldSet ComparisonCoverage::get_uncompared_fields() const {
    FieldSet fields = unshared_fields;
    fields.insert(omitted_fields.begin(), omitted_fields.end());
    std::erase_if(fields, [&](const auto& field) { return compared_fields.contains(field); });
    return fields;
}

bool is_data_field(Name field) { return field != fields::object && field != fields::active; }

std::optional<std::string> find_unshared_name_error(const CompareOptions& options,
                                                    const ComparisonCoverage& coverage) {
    const FieldSet uncompared_fields = coverage.get_uncompared_fields();
    const auto is_unshared = [&](const auto& matches_pattern) {
        return std::ranges::any_of(uncompared_fields, matches_pattern) &&
               std::ranges::none_of(coverage.compared_fields, matches_pattern);
    };
    for (const std::string& pattern : options.fields) {
        if (is_unshared([&](const auto& field) {
                return matches_field_pattern(pattern, field.first, field.second);
            })) {
            return std::format("--field names {}, which only one side has; check its spelling in both traces",
                               quote_text(pattern));
        }
    }
    for (const std::string& pattern : options.objects) {
        const auto is_object_data_field = [&](const auto& field) {
            return matches_object_pattern(pattern, field.first) && is_data_field(field.second);
        };
        if (is_unshared(is_object_data_field))
            return std::format("--object names {}, but the two sides share none of its fields",
                               quote_text(pattern));
    }
    return std::nullopt;
}

std::vector<std::string> list_exclusions(const CompareOptions& options, const ComparisonCoverage& coverage) {
    std::vector<std::string> exclusions = options.list_exclusions();
    if (!coverage.unshared_fields.empty()) {
        std::erase(exclusions, unshared_fields_description);
        exclusions.push_back(
            std::format("{} ({})", unshared_fields_description,
                        format_field_set(coverage.unshared_fields, coverage.compared_fields)));
    }
    for (const std::string& gap : coverage.gap_descriptions) {
        if (!std::ranges::contains(exclusions, gap)) exclusions.push_back(gap);
    }
    return exclusions;
}

std::string format_compared_fields(const ComparisonCoverage& coverage) {
    std::map<Name, std::set<Name>> fields_by_object;
    for (const auto& [object, field] : coverage.compared_fields) fields_by_object[object].insert(field);
    const auto world_entry = fields_by_object.extract(get_world_name());

    std::vector<std::string> parts;
    std::set<Name> all_fields;
    for (const auto& [object, fields] : fields_by_object) {
        parts.push_back(std::format("{} of {}", format_field_names(fields), object.get_text()));
        all_fields.insert(fields.begin(), fields.end());
    }
    if (parts.size() > max_listed_objects)
        parts = {std::format("{} among {}", format_field_names(all_fields),
                             format_count(std::ssize(fields_by_object), "object"))};
    if (world_entry) parts.push_back(format_field_names(world_entry.mapped()) + " of the world");
    return std::format("{}", join_text(parts, "; "));
}

std::string format_field_set(const FieldSet& fields, const FieldSet& compared_fields) {
    std::set<Name> compared_names, unqualified_fields;
    for (const auto& [object, field] : compared_fields) compared_names.insert(field);
    std::vector<std::string> qualified_names;
    for (const auto& [object, field] : fields) {
        if (compared_names.contains(field)) {
            qualified_names.push_back(std::format("{}.{}", object.get_text(), field.get_text()));
        } else {
            unqualified_fields.insert(field);
        }
    }
    std::vector<std::string> names;
    names.reserve(unqualified_fields.size() + qualified_names.size());
    for (const Name field : unqualified_fields) names.emplace_back(field.get_text());
    names.insert(names.end(), qualified_names.begin(), qualified_names.end());
    return format_list(names, max_listed_fields);
}

}  // namespace plumbline
