#include "compare/filter.hpp"

#include <algorithm>
#include <format>

#include "compare/extra_fields.hpp"
#include "compare/selection.hpp"
#include "plumbline/catalogue.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// One of the four pattern lists of a `Selection`, with its command-line option.
struct PatternList {
    std::vector<std::string> Selection::* patterns;
    std::string_view option;

    std::string make_key(const std::string& pattern) const { return std::format("{} {}", option, pattern); }

    template <typename Predicate>
    void record_matches(const Selection& selection, MatchedPatterns& matched_patterns,
                        Predicate is_match) const {
        for (const std::string& pattern : selection.*patterns) {
            if (is_match(pattern)) matched_patterns.insert(make_key(pattern));
        }
    }

    std::optional<std::string> find_unmatched_error(const Selection& selection,
                                                    const MatchedPatterns& matched_patterns,
                                                    std::span<const std::string_view> known_names) const {
        for (const std::string& pattern : selection.*patterns) {
            if (matched_patterns.contains(make_key(pattern))) continue;
            const bool is_known_name = std::ranges::contains(known_names, pattern);
            return std::format("{} {} matches nothing in these traces{}", option, quote_text(pattern),
                               is_known_name ? ", or only names that other options exclude; remove it"
                                             : "; " + suggest_correction(pattern, known_names));
        }
        return std::nullopt;
    }
};

constexpr PatternList object_patterns{&Selection::objects, "--object"};
constexpr PatternList ignored_object_patterns{&Selection::ignored_objects, "--ignore-object"};
constexpr PatternList field_patterns{&Selection::fields, "--field"};
constexpr PatternList ignored_field_patterns{&Selection::ignored_fields, "--ignore-field"};

}  // namespace

std::optional<std::string> find_unmatched_filter_error(const CompareOptions& options,
                                                       const MatchedPatterns& matched_patterns) {
    std::vector<std::string_view> objects{get_world_name().get_text()};
    for (std::size_t index = 0; index < object_count(); ++index)
        objects.push_back(name_of(static_cast<Object>(index)));
    auto message = object_patterns.find_unmatched_error(options, matched_patterns, objects);
    if (!message) message = ignored_object_patterns.find_unmatched_error(options, matched_patterns, objects);
    if (!message) message = field_patterns.find_unmatched_error(options, matched_patterns, standard_fields);
    if (!message)
        message = ignored_field_patterns.find_unmatched_error(options, matched_patterns, standard_fields);
    return message;
}

void require_filters_to_match(const CompareOptions& options, const MatchedPatterns& matched_patterns) {
    if (const auto message = find_unmatched_filter_error(options, matched_patterns))
        throw InputError(*message);
}

SelectionFilter::SelectionFilter(const CompareOptions& options)
    : options_(options),
      includes_everything_(static_cast<const Selection&>(options) == Selection() &&
                           options.source_selections.empty()) {}

SelectionFilter::ObjectEntry& SelectionFilter::get_object_entry(Name object) {
    if (cached_entry_ != nullptr && cached_entry_->object == object) return *cached_entry_;
    const auto [entry, is_new] = object_entries_.try_emplace(object.get_index());
    cached_entry_ = &entry->second;
    if (is_new) {
        cached_entry_->object = object;
        cached_entry_->is_selected = selection_includes(options_, object);
        cached_entry_->is_in_sources =
            object == get_world_name() ||
            std::ranges::all_of(options_.source_selections, [&](const auto& source_selection) {
                return selection_includes(source_selection, object);
            });
        const auto matches_pattern = [&](const std::string& pattern) {
            return matches_object_pattern(pattern, object);
        };
        object_patterns.record_matches(options_, matched_patterns_, matches_pattern);
        ignored_object_patterns.record_matches(options_, matched_patterns_, matches_pattern);
    }
    return *cached_entry_;
}

SelectionFilter::FieldEntry& SelectionFilter::get_entry(Name object, Name field) {
    ObjectEntry& object_entry = get_object_entry(object);
    auto& entry = field.is_standard() ? object_entry.standard_entries[field.get_index()]
                                      : object_entry.custom_entries[field.get_index()];
    return entry ? *entry : entry.emplace(make_field_entry(object, field));
}

SelectionFilter::FieldEntry SelectionFilter::make_field_entry(Name object, Name field) {
    const auto matches_pattern = [&](const std::string& pattern) {
        return matches_field_pattern(pattern, object, field);
    };
    FieldEntry entry;
    entry.is_selected = selection_includes(options_, object, field);
    entry.is_in_sources = std::ranges::all_of(options_.source_selections, [&](Selection source_selection) {
        if (object == get_world_name()) source_selection.ignored_objects.clear();
        return selection_includes(source_selection, object, field);
    });
    entry.is_named_exactly = std::ranges::any_of(options_.fields, [&](const std::string& pattern) {
        return !has_wildcard(pattern) && matches_pattern(pattern);
    });
    entry.is_extra = is_extra_field(field, object == get_world_name());
    if (entry.is_extra) {
        const Name unqualified_field = remove_controller_prefix(field);
        entry.is_handle = is_handle_field(object, field);
        entry.is_runner_id = unqualified_field == get_runner_id_field();
        entry.is_unsupported =
            std::ranges::any_of(options_.source_coverages, [&](const SourceCoverage& coverage) {
                return std::ranges::contains(coverage.unsupported_fields, unqualified_field);
            });
    }
    if (entry.is_selected) field_patterns.record_matches(options_, matched_patterns_, matches_pattern);
    ignored_field_patterns.record_matches(options_, matched_patterns_, matches_pattern);
    return entry;
}

ComparisonCoverage SelectionFilter::get_coverage() const {
    ComparisonCoverage coverage;
    const auto add_field = [&](Name object, Name field, const std::optional<FieldEntry>& entry) {
        if (!entry) return;
        if (entry->was_compared) coverage.compared_fields.emplace(object, field);
        if (entry->was_unshared) coverage.unshared_fields.emplace(object, field);
        if (entry->was_omitted) coverage.omitted_fields.emplace(object, field);
    };
    for (const auto& [index, object_entry] : object_entries_) {
        for (std::size_t field = 0; field < standard_fields.size(); ++field)
            add_field(object_entry.object, Name::from_index(field), object_entry.standard_entries[field]);
        for (const auto& [field, entry] : object_entry.custom_entries)
            add_field(object_entry.object, Name::from_index(field), entry);
    }
    return coverage;
}

}  // namespace plumbline
