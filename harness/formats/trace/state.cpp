#include "formats/trace/state.hpp"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

[[gnu::always_inline]] inline void apply_assignments(Record& record, std::span<const Assignment> assignments,
                                                     std::vector<Assignment>* undo_log) {
    for (const auto& [id, field, value] : assignments) {
        const Value previous = record.set_field(field, value);
        if (undo_log != nullptr) undo_log->push_back({id, field, previous});
    }
}

/// Appends each field of `current` whose value differs in `previous`, or every field if `previous` is null.
void add_changed_fields(const Record* previous, const Record& current, std::vector<Assignment>& assignments) {
    current.for_each_field([&](Name field, Value value) {
        if (previous == nullptr || (*previous)[field] != value)
            assignments.push_back({current.get_id(), field, value});
    });
}

/// Appends an absent value for each field that is in `previous` but not in `current`.
void add_removed_fields(const Record& previous, const Record& current, std::vector<Assignment>& assignments) {
    previous.for_each_field([&](Name field, Value /*value*/) {
        if (current[field].is_absent()) assignments.push_back({current.get_id(), field, {}});
    });
}

}  // namespace

Value Record::set_custom_field(Name field, Value value) {
    return std::exchange(custom_values_[field], value);
}

Value Record::get_custom_field(Name field) const {
    const auto found = custom_values_.find(field);
    return found == custom_values_.end() ? Value() : found->second;
}

const Record* TraceState::find_record(Id id) const {
    if (id == world_id) return &world_;
    const auto found = instances_.find(id);
    return found == instances_.end() ? nullptr : &found->second;
}

Value TraceState::get_value(Id id, Name field) const {
    const Record* record = find_record(id);
    return record == nullptr ? Value() : (*record)[field];
}

std::vector<const Record*> TraceState::list_instances() const {
    std::vector<const Record*> records;
    records.reserve(instances_.size());
    for (const auto& [id, record] : instances_) records.push_back(&record);
    std::ranges::sort(records, {}, &Record::get_id);
    return records;
}

void TraceState::apply_delta(const Delta& delta, std::vector<Assignment>* undo_log) {
    apply_assignments(world_, delta.world, undo_log);
    for_each_instance(delta.change, [&](Id id, auto assignments) {
        apply_assignments(instances_.at(id), assignments, undo_log);
    });
    for_each_instance(delta.spawn, [&](Id id, auto assignments) {
        apply_assignments(instances_.try_emplace(id, id).first->second, assignments, undo_log);
    });
    for (const Id id : delta.destroy) {
        if (undo_log != nullptr) add_changed_fields(nullptr, instances_.at(id), *undo_log);
        instances_.erase(id);
    }
}

void compute_delta(const TraceState& previous, const Record& world, std::span<const Record> instances,
                   Delta& delta) {
    delta.clear();
    add_changed_fields(&previous.get_world(), world, delta.world);
    add_removed_fields(previous.get_world(), world, delta.world);
    std::vector<Id> retained_ids;
    for (const Record& current : instances) {
        const Record* previous_record = previous.find_record(current.get_id());
        add_changed_fields(previous_record, current, previous_record == nullptr ? delta.spawn : delta.change);
        if (previous_record == nullptr) continue;
        add_removed_fields(*previous_record, current, delta.change);
        retained_ids.push_back(current.get_id());
    }
    if (retained_ids.size() < previous.get_instance_count()) {
        std::ranges::sort(retained_ids);
        for (const Record* previous_record : previous.list_instances()) {
            if (!std::ranges::binary_search(retained_ids, previous_record->get_id()))
                delta.destroy.push_back(previous_record->get_id());
        }
    }
    delta.sort();
}

}  // namespace plumbline
