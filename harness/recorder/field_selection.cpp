#include "recorder/field_selection.hpp"

#include <algorithm>
#include <ranges>
#include <string>

#include "formats/facts/recorded_fields.hpp"
#include "support/text.hpp"

namespace plumbline {

FieldSelection FieldSelection::from_provenance(const Provenance& provenance) {
    const std::string_view text = provenance[recorded_fields_key];
    FieldSelection selection{.has_draw_calls = !provenance[draw_calls_key].empty()};
    if (text == all_recorded_fields) {
        selection.detail = RecordingDetail::all_variables;
        return selection;
    }
    for (const auto name : std::views::split(text, ' '))
        selection.extra_fields.emplace_back(std::string_view(name));
    return selection;
}

void FieldSelection::add_to_provenance(Provenance& provenance) const {
    if (detail == RecordingDetail::all_variables) {
        provenance.entries.emplace_back(recorded_fields_key, all_recorded_fields);
    } else if (!extra_fields.empty()) {
        std::vector<std::string> names;
        names.reserve(extra_fields.size());
        for (const Name field : extra_fields) names.emplace_back(field.get_text());
        std::ranges::sort(names);
        provenance.entries.emplace_back(recorded_fields_key, join_text(names, " "));
    }
    if (has_draw_calls) provenance.entries.emplace_back(draw_calls_key, "true");
}

bool FieldSelection::has_extra_field(Name field) const {
    return detail == RecordingDetail::all_variables || std::ranges::contains(extra_fields, field);
}

void FieldSelection::merge(const FieldSelection& other) {
    for (const Name field : other.extra_fields) {
        if (!has_extra_field(field)) extra_fields.push_back(field);
    }
    detail = std::max(detail, other.detail);
    has_draw_calls = has_draw_calls || other.has_draw_calls;
}

bool SelectedSource::next(Delta& delta) {
    if (!source_.next(delta)) return false;
    const auto is_omitted = [&](const Assignment& assignment) {
        return is_extra_field(assignment.field, assignment.id == world_id) &&
               !selection_.has_extra_field(assignment.field);
    };
    for (std::vector<Assignment>* assignments : {&delta.world, &delta.change, &delta.spawn})
        std::erase_if(*assignments, is_omitted);
    if (!selection_.has_draw_calls) delta.draw_calls.reset();
    return true;
}

}  // namespace plumbline
