#include "compare/field_comparer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "compare/selection.hpp"

namespace plumbline {

void FieldComparer::record_removed_fields() {
    for (const ReplaySide side : {expected_side, actual_side}) {
        const Delta& delta = replays_[side]->get_delta();
        for (const auto* assignments : {&delta.world, &delta.change}) {
            for (const auto& [id, field, value] : *assignments) {
                if (value.is_absent()) removed_fields_[{side, id}].insert(field);
            }
        }
        for (const Id id : delta.destroy) removed_fields_.erase({side, id});
    }
}

void FieldComparer::mark_fields_omitted(const Record& record) {
    const Name object = record.get_id() == world_id ? get_world_name() : record.get_object();
    record.for_each_field([&](Name field, Value /*value*/) {
        SelectionFilter::FieldEntry& entry = filter_.get_entry(object, field);
        entry.was_omitted = entry.is_selected;
    });
}

void FieldComparer::record_runner_ids(const Record& expected, const Record& actual) {
    runner_ids_.add_pair(expected[get_runner_id_field()], actual[get_runner_id_field()]);
}

void FieldComparer::record_controller_runner_ids() {
    for (const Replay* replay : replays_) {
        for (const auto& [id, field, value] : replay->get_delta().world) {
            if (!field.is_standard() && filter_.get_entry(get_world_name(), field).is_runner_id)
                runner_ids_.add_pair(replays_[expected_side]->get_state().get_world()[field],
                                     replays_[actual_side]->get_state().get_world()[field]);
        }
    }
}

std::vector<Difference> FieldComparer::find_differences(const Record& expected, const Record& actual) {
    const Name object = expected.get_id() == world_id ? get_world_name() : expected.get_object();
    std::vector<Difference> differences;
    const auto compare_field = [&](Name field, Value expected_value, Value actual_value) {
        const bool is_removed =
            (expected_value.is_absent() && is_field_removed({expected_side, expected.get_id()}, field)) ||
            (actual_value.is_absent() && is_field_removed({actual_side, actual.get_id()}, field));
        if (is_field_different(object, field, expected_value, actual_value, is_removed))
            differences.push_back({expected.get_id(),
                                   actual.get_id(),
                                   expected.get_object(),
                                   field,
                                   expected_value,
                                   actual_value,
                                   {}});
    };
    expected.for_each_field_pair(actual, compare_field);
    return differences;
}

bool FieldComparer::is_field_removed(InstanceKey key, Name field) const {
    const auto entry = removed_fields_.find(key);
    return entry != removed_fields_.end() && entry->second.contains(field);
}

/// Whether the other side may lack an extra field that `owner_side` has.
bool FieldComparer::is_field_optional(const SelectionFilter::FieldEntry& entry, ReplaySide owner_side) const {
    if (!entry.is_extra) return false;
    const auto& coverages = options_.source_coverages;
    if (std::ranges::all_of(coverages, &SourceCoverage::has_all_variables)) return entry.is_unsupported;
    return !entry.was_compared &&
           (coverages[owner_side].is_recording || coverages[owner_side].has_all_variables);
}

bool FieldComparer::is_field_different(Name object, Name field, Value expected, Value actual,
                                       bool is_removed) {
    SelectionFilter::FieldEntry& entry = filter_.get_entry(object, field);
    if (!entry.is_included()) {
        entry.was_omitted = entry.is_selected;
        return false;
    }
    const bool is_required = is_removed || (entry.is_named_exactly && !expected.is_absent());
    if ((expected.is_absent() || actual.is_absent()) && !is_required &&
        (options_.is_lenient() ||
         is_field_optional(entry, expected.is_absent() ? actual_side : expected_side))) {
        entry.was_unshared = true;
        return false;
    }
    if (entry.is_handle && !entry.is_named_exactly) {
        if (!std::exchange(entry.was_omitted, true)) gap_descriptions_.insert(describe_handle_fields());
        return false;
    }
    if (entry.is_runner_id && expected != actual && expected.is_number() && actual.is_number() &&
        !entry.is_named_exactly) {
        if (!std::exchange(entry.was_omitted, true))
            gap_descriptions_.insert(
                "runner_id (variables that refer to instances are compared through the pairs)");
        return false;
    }
    entry.was_compared = true;
    ++compared_value_count_;
    const bool can_trace_omit_fields = options_.is_lenient() || !options_.source_selections.empty();
    has_compared_data_ =
        has_compared_data_ || !can_trace_omit_fields || entry.is_named_exactly || is_data_field(field);
    if (expected == actual ||
        (entry.is_extra && !entry.is_runner_id && runner_ids_.is_same_instance(expected, actual)))
        return false;
    const bool is_within_tolerance =
        options_.tolerance && std::abs(expected.get_number() - actual.get_number()) <= *options_.tolerance;
    return !is_within_tolerance;
}

}  // namespace plumbline
