#include "inspect/field_history.hpp"

#include <algorithm>
#include <format>
#include <set>
#include <utility>

#include "compare/selection.hpp"
#include "formats/scenario/scenario.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

namespace plumbline {

void FieldHistory::add_step(int step, const TraceState& state, const Delta& delta) {
    record_fields(step, state.get_world());
    if (!std::exchange(has_started_, true)) {
        for (const Record* instance : state.list_instances()) record_fields(step, *instance);
        return;
    }
    for (const auto* list : {&delta.change, &delta.spawn}) {
        for_each_instance(*list, [&](Id id, auto /*assignments*/) {
            if (const Record* instance = state.find_record(id)) record_fields(step, *instance);
        });
    }
    for (const Id id : delta.destroy) {
        if (const auto entry = rows_by_id_.find(id); entry != rows_by_id_.end())
            entry->second.rows.push_back({step, std::nullopt});
    }
}

void FieldHistory::record_fields(int step, const Record& record) {
    const Name object = record.get_id() == world_id ? get_world_name() : record.get_object();
    if (selected_id_.value_or(record.get_id()) != record.get_id() || !filter_.is_included(object)) return;
    FieldValues values;
    record.for_each_field([&](Name field, Value value) {
        if (field != fields::object && filter_.is_included(object, field)) values.emplace_back(field, value);
    });
    if (values.empty()) return;
    auto& rows = rows_by_id_.try_emplace(record.get_id(), InstanceRows{object, {}}).first->second.rows;
    if (rows.empty() || rows.back().fields != values) rows.push_back({step, std::move(values)});
}

std::string FieldHistory::format_instance_table(const std::vector<Row>& rows,
                                                std::span<const Buttons> buttons) {
    std::set<Name> columns;
    for (const Row& row : rows) {
        for (const auto& [field, value] : row.fields.value_or(FieldValues())) columns.insert(field);
    }
    std::vector<std::vector<std::string>> cells{{"step"}};
    for (const Name column : columns) cells.front().emplace_back(column.get_text());
    if (!buttons.empty()) cells.front().emplace_back("buttons");

    for (const Row& row : rows) {
        const int step = row.step;
        const std::optional<FieldValues>& row_values = row.fields;
        auto& line = cells.emplace_back(1, format_step_argument(step));
        if (!row_values) {
            line.emplace_back("gone");
            continue;
        }
        const FieldValues& values = *row_values;
        for (const Name column : columns) {
            const auto entry = std::ranges::find(values, column, &FieldValues::value_type::first);
            line.push_back(entry == values.end() ? "-" : entry->second.to_string());
        }
        if (step >= 0 && step < std::ssize(buttons)) line.push_back(format_buttons(buttons[step]));
    }
    return format_table(cells);
}

std::string FieldHistory::format_tables(std::span<const Buttons> buttons) const {
    std::string text;
    for (const auto& [id, history] : rows_by_id_) {
        text += std::format("\n{}{}\n{}", sanitize_line(history.object.get_text()),
                            id == world_id ? "" : std::format(" #{}", id),
                            format_instance_table(history.rows, buttons));
    }
    return text;
}

}  // namespace plumbline
