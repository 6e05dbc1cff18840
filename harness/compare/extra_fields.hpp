#pragma once

#include <map>
#include <string>

#include "formats/trace/state.hpp"

/// The rules for comparing the extra fields, which a trace has beyond the standard fields.
namespace plumbline {

/// Whether `field` of `object`, or of "world", holds a handle that the runtime allocates for a resource.
bool is_handle_field(Name object, Name field);

/// Returns the entry for handles in a report's list of exclusions.
std::string describe_handle_fields();

/// Returns `field` without the controller's name: `depth` for `oGame.depth`.
Name remove_controller_prefix(Name field);

/// Returns the field with GameMaker's own id of an instance.
Name get_runner_id_field();

/// Translates the expected side's runner ids to the actual side's, for variables that refer to instances.
class RunnerIdMap {
public:
    /// Records the runner ids of a pair of instances. Ignores values that are not runner ids.
    void add_pair(Value expected_id, Value actual_id);

    /// Whether the two values refer to corresponding instances. An instance that was never traced has the id
    /// offset of the last traced instance before it.
    bool is_same_instance(Value expected, Value actual) const;

private:
    /// The actual id minus the expected id, by expected id. Empty while every pair has equal ids.
    std::map<double, double> offsets_;
};

}  // namespace plumbline
