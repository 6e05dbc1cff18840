#include "compare/selection.hpp"

#include <algorithm>
#include <format>
#include <optional>

#include "support/glob.hpp"

namespace plumbline {
namespace {

using Patterns = std::vector<std::string>;

bool matches_any_pattern(const Patterns& patterns, Name object) {
    return std::ranges::any_of(patterns,
                               [&](const auto& pattern) { return matches_object_pattern(pattern, object); });
}

/// Returns the object part of the field pattern `pattern`, or `nullopt` if it applies to any object.
std::optional<std::string> find_pattern_owner(const std::string& pattern) {
    if (const std::size_t dot_offset = pattern.find('.'); dot_offset != std::string::npos)
        return pattern.substr(0, dot_offset);
    const auto matches_field = [&](std::string_view field) { return matches_glob(pattern, field); };
    if (std::ranges::any_of(standard_world_fields, matches_field) &&
        std::ranges::none_of(standard_instance_fields, matches_field))
        return std::string(get_world_name().get_text());
    return std::nullopt;
}

bool is_object_listed(const Selection& selection, Name object) {
    return selection.objects.empty() || matches_any_pattern(selection.objects, object);
}

}  // namespace

Name get_world_name() {
    static const Name name("world");
    return name;
}

bool matches_object_pattern(const std::string& pattern, Name object) {
    return matches_glob(pattern, object.get_text());
}

bool matches_field_pattern(const std::string& pattern, Name object, Name field) {
    return matches_glob(pattern, field.get_text()) ||
           (pattern.contains('.') &&
            matches_glob(pattern, std::format("{}.{}", object.get_text(), field.get_text())));
}

bool has_wildcard(const std::string& pattern) { return pattern.find_first_of("*?[") != std::string::npos; }

bool selection_includes(const Selection& selection, Name object) {
    if (matches_any_pattern(selection.ignored_objects, object)) return false;
    const bool is_object_selected = is_object_listed(selection, object);
    if (is_object_selected && (selection.fields.empty() || object == get_world_name())) return true;
    return std::ranges::any_of(selection.fields, [&](const std::string& pattern) {
        const auto owner = find_pattern_owner(pattern);
        return is_object_selected ? !owner || matches_object_pattern(*owner, object)
                                  : owner == object.get_text();
    });
}

bool selection_includes(const Selection& selection, Name object, Name field) {
    const auto matches_pattern = [&](const std::string& pattern) {
        return matches_field_pattern(pattern, object, field);
    };
    if (!selection_includes(selection, object) ||
        std::ranges::any_of(selection.ignored_fields, matches_pattern))
        return false;
    const bool is_object_selected = is_object_listed(selection, object);
    return selection.fields.empty() || std::ranges::any_of(selection.fields, [&](const std::string& pattern) {
               return matches_pattern(pattern) &&
                      (is_object_selected || find_pattern_owner(pattern) == object.get_text());
           });
}

std::vector<std::string> list_selected_objects(const Selection& selection) {
    Patterns objects = selection.objects;
    for (const std::string& pattern : selection.fields) {
        const auto owner = find_pattern_owner(pattern);
        if (!objects.empty() && owner && !has_wildcard(*owner) && !matches_any_pattern(objects, Name(*owner)))
            objects.push_back(*owner);
    }
    return objects;
}

bool excludes_objects(const Selection& selection) {
    const auto has_owner = [](const std::string& pattern) {
        return find_pattern_owner(pattern).value_or("*") != "*";
    };
    return !selection.objects.empty() || !selection.ignored_objects.empty() ||
           (!selection.fields.empty() && std::ranges::all_of(selection.fields, has_owner));
}

bool selects_only_world(const Selection& selection) {
    const auto is_world = [](const std::optional<std::string>& name) {
        return name == get_world_name().get_text();
    };
    return (!selection.objects.empty() && std::ranges::all_of(list_selected_objects(selection), is_world)) ||
           (!selection.fields.empty() && std::ranges::all_of(selection.fields, is_world, find_pattern_owner));
}

}  // namespace plumbline
