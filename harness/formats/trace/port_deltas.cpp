#include "formats/trace/port_deltas.hpp"

#include <algorithm>
#include <utility>

#include "formats/trace/variable_names.hpp"

namespace plumbline {
namespace {

/// Calls `visit(field, value)` for each field that differs. The value of a removed field is absent.
template <typename Visitor>
void for_each_change(const FieldValues& previous, const FieldValues& current, Visitor visit) {
    if (&previous == &current) return;
    merge_fields(previous, current, has_lower_index, [&](Name field, Value previous_value, Value value) {
        if (previous_value != value) visit(field, value);
    });
}

/// `previous` is null for a new instance.
template <typename Visitor>
void for_each_instance_change(const PortInstance* previous, const PortInstance& current, Visitor visit) {
    static const FieldValues no_fields;
    for_each_change(previous != nullptr ? previous->built_ins : no_fields, current.built_ins, visit);
    for_each_change(previous != nullptr ? *previous->variables : no_fields, *current.variables, visit);
}

void add_instance_changes(Id trace_id, const PortInstanceEntry* previous, const PortInstanceEntry& current,
                          std::vector<Assignment>& assignments) {
    if (previous == nullptr || previous->is_active != current.is_active)
        assignments.push_back({trace_id, fields::active, current.is_active ? 1 : 0});
    for_each_instance_change(
        previous != nullptr ? previous->instance.get() : nullptr, *current.instance,
        [&](Name field, Value value) { assignments.push_back({trace_id, field, value}); });
}

}  // namespace

void PortDeltaBuilder::add_world(const PortFrame& frame, bool enters_room, Delta& delta) {
    world_.for_each_field_pair(frame.world, [&](Name field, Value previous, Value value) {
        if (previous != value || (enters_room && field == fields::room))
            delta.world.push_back({world_id, field, value});
    });
    world_ = frame.world;
}

void PortDeltaBuilder::add_extra_globals(const PortFrame& frame, Delta& delta) {
    for_each_change(extra_globals_, frame.extra_globals,
                    [&](Name field, Value value) { delta.world.push_back({world_id, field, value}); });
    extra_globals_ = frame.extra_globals;
}

void PortDeltaBuilder::add_controllers(const PortFrame& frame, Delta& delta) {
    // A generated level has one oRoom per room, and a recording omits them.
    static const Name room_layout_object("oRoom");
    std::unordered_map<std::uint32_t, Value> values;  // The last of several controllers of one object wins.
    for (const PortInstanceEntry& entry : frame.controllers) {
        if (entry.get_object() == room_layout_object) continue;
        const auto previous = std::ranges::find(controllers_, entry.get_id(), &PortInstanceEntry::get_id);
        for_each_instance_change(previous != controllers_.end() ? previous->instance.get() : nullptr,
                                 *entry.instance, [&](Name field, Value value) {
                                     if (field != fields::object && field != fields::sprite)
                                         values[get_controller_field(entry.get_object(), field).get_index()] =
                                             value;
                                 });
    }
    for (const auto& [index, value] : values)
        delta.world.push_back({world_id, Name::from_index(index), value});
    controllers_ = frame.controllers;
}

void PortDeltaBuilder::add_instances(const PortFrame& frame, Delta& delta) {
    std::vector<TracedInstance> previous_instances = std::exchange(instances_, {});
    instances_.reserve(frame.instances.size());
    auto previous = previous_instances.begin();
    const auto destroy_instances_before = [&](Id port_id) {
        for (; previous != previous_instances.end() && previous->entry.get_id() < port_id; ++previous) {
            delta.destroy.push_back(previous->trace_id);
            if (frame.dump_level == DumpLevel::active_instances)
                unlisted_ids_[previous->entry.get_id()] = previous->trace_id;
        }
    };
    for (const PortInstanceEntry& entry : frame.instances) {
        destroy_instances_before(entry.get_id());
        if (previous != previous_instances.end() && previous->entry.get_id() == entry.get_id()) {
            add_instance_changes(previous->trace_id, &previous->entry, entry, delta.change);
            instances_.push_back({entry, (previous++)->trace_id});
        } else {
            const auto unlisted = unlisted_ids_.extract(entry.get_id());
            instances_.push_back({entry, unlisted ? unlisted.mapped() : next_id_++});
            add_instance_changes(instances_.back().trace_id, nullptr, entry, delta.spawn);
        }
    }
    destroy_instances_before(world_id);
}

void PortDeltaBuilder::leave_room(Delta& delta) {
    for (const TracedInstance& instance : instances_) delta.destroy.push_back(instance.trace_id);
    instances_.clear();
    controllers_.clear();
    unlisted_ids_.clear();
}

Name PortDeltaBuilder::get_controller_field(Name object, Name field) {
    const auto [entry, is_new] =
        controller_fields_.try_emplace(std::uint64_t{object.get_index()} << 32U | field.get_index());
    if (is_new) entry->second = make_controller_field_name(object, field);
    return entry->second;
}

}  // namespace plumbline
