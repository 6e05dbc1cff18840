#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "compare/comparison_coverage.hpp"
#include "compare/options.hpp"

namespace plumbline {

/// The patterns that have matched a name, each in the form "--object oBat" or "--field yVel".
using MatchedPatterns = std::set<std::string>;

/// Returns an error message for the first pattern in `options` that is not in `matched_patterns`, if any.
std::optional<std::string> find_unmatched_filter_error(const CompareOptions& options,
                                                       const MatchedPatterns& matched_patterns);
/// Throws the message of `find_unmatched_filter_error`, if any, as an `InputError`.
void require_filters_to_match(const CompareOptions& options, const MatchedPatterns& matched_patterns);

/// Decides which objects and fields the options include, and caches each decision. Also records which
/// patterns matched, and whether each field was compared.
class SelectionFilter {
public:
    struct Entry {
        bool is_selected = false;    ///< Selected by the user's options.
        bool is_in_sources = false;  ///< Selected by the sources' own filters.

        bool is_included() const { return is_selected && is_in_sources; }
    };

    struct FieldEntry : Entry {
        bool is_named_exactly = false;  ///< Selected by a pattern without wildcards.
        bool is_extra = false;          ///< Outside the standard fields.
        bool is_handle = false;
        bool is_runner_id = false;
        bool is_unsupported = false;  ///< One source's format cannot contain the field.
        // `StepComparer` sets these flags.
        bool was_compared = false, was_unshared = false, was_omitted = false;
    };

    /// `options` must outlive the filter.
    explicit SelectionFilter(const CompareOptions& options);
    SelectionFilter(const SelectionFilter&) = delete;
    SelectionFilter& operator=(const SelectionFilter&) = delete;

    bool includes_everything() const { return includes_everything_; }
    /// Whether instances of this object are compared.
    bool is_included(Name object) { return get_entry(object).is_included(); }
    bool is_included(Name object, Name field) { return get_entry(object, field).is_included(); }

    const Entry& get_entry(Name object) { return get_object_entry(object); }
    FieldEntry& get_entry(Name object, Name field);

    const MatchedPatterns& get_matched_patterns() const { return matched_patterns_; }
    ComparisonCoverage get_coverage() const;

private:
    struct ObjectEntry : Entry {
        Name object;
        std::array<std::optional<FieldEntry>, standard_fields.size()> standard_entries;
        std::unordered_map<std::uint32_t, std::optional<FieldEntry>> custom_entries;  ///< By name index.
    };

    ObjectEntry& get_object_entry(Name object);
    FieldEntry make_field_entry(Name object, Name field);

    const CompareOptions& options_;
    bool includes_everything_;
    std::unordered_map<std::uint32_t, ObjectEntry> object_entries_;
    ObjectEntry* cached_entry_ = nullptr;  ///< Consecutive queries are usually for the same object.
    MatchedPatterns matched_patterns_;
};

}  // namespace plumbline
