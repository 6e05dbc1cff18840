#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "compare/options.hpp"

namespace plumbline {

/// Pairs of an object name (or "world") and a field name.
using FieldSet = std::set<std::pair<Name, Name>>;

/// Which selected fields were compared or skipped, in one or more comparisons. It is not updated while an
/// exact comparison matches, because that compares every field.
struct ComparisonCoverage {
    FieldSet compared_fields;  ///< Compared at least once.
    FieldSet unshared_fields;  ///< Skipped at least once, because only one side had the field.
    FieldSet omitted_fields;   ///< Skipped at least once, because a trace omits the step, object or field.
    std::set<std::string> gap_descriptions;  ///< Data that the traces omit, beyond the options' exclusions.

    void merge(const ComparisonCoverage& other);

    /// Returns the fields that were skipped and never compared.
    FieldSet get_uncompared_fields() const;
};

/// Whether `field` carries data beyond the existence of its instance.
bool is_data_field(Name field);

/// Returns an error message for the first object or field in `options` that only one side has.
std::optional<std::string> find_unshared_name_error(const CompareOptions& options,
                                                    const ComparisonCoverage& coverage);

/// Returns a description of each item that was not compared, or not compared exactly.
std::vector<std::string> list_exclusions(const CompareOptions& options, const ComparisonCoverage& coverage);

/// Returns "x, y of oPlayer1; rng of the world", or an empty string if no field was compared.
std::string format_compared_fields(const ComparisonCoverage& coverage);

/// Formats `fields` as "xVel, oBat.hp". A field is qualified with its object only if `compared_fields` has a
/// field of the same name.
std::string format_field_set(const FieldSet& fields, const FieldSet& compared_fields);

}  // namespace plumbline
