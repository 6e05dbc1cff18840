#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "formats/trace/port_frame.hpp"

namespace plumbline {

/// Converts a port's consecutive frames to deltas. It compares only the instances whose text has changed.
class PortDeltaBuilder {
public:
    /// Appends the changes of the world's standard fields.
    void add_world(const PortFrame& frame, bool enters_room, Delta& delta);
    /// Appends the changes of the other globals.
    void add_extra_globals(const PortFrame& frame, Delta& delta);
    /// Appends the changes of the controllers, as world fields. The fields of a destroyed controller remain.
    void add_controllers(const PortFrame& frame, Delta& delta);
    /// Appends the changes of the instances. Trace ids have the order of the port's ids.
    void add_instances(const PortFrame& frame, Delta& delta);
    /// Destroys every instance, because the next room may reuse their ids.
    void leave_room(Delta& delta);

private:
    struct TracedInstance {
        PortInstanceEntry entry;
        Id trace_id = 0;
    };

    Name get_controller_field(Name object, Name field);

    Record world_;
    FieldValues extra_globals_;
    std::vector<PortInstanceEntry> controllers_;
    std::vector<TracedInstance> instances_;  ///< Sorted by the port's ids.
    /// The trace ids of the instances that a list of only active instances has dropped, by the port's ids.
    std::unordered_map<Id, Id> unlisted_ids_;
    std::unordered_map<std::uint64_t, Name>
        controller_fields_;  ///< By the indices of the object and the field.
    Id next_id_ = 0;
};

}  // namespace plumbline
