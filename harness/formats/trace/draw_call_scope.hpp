#pragma once

#include "formats/trace/delta.hpp"
#include "formats/trace/room_type.hpp"

namespace plumbline {

/// Restricts the draw calls of a run to the rooms whose instances its trace records.
///
/// A step that leaves those rooms ends with its Room End event, if the program continues. The start, and a
/// step that returns to those rooms, keep only their last Draw stage. Any other step outside has no calls.
class DrawCallScope {
public:
    explicit DrawCallScope(bool is_from_boot = false) : is_from_boot_(is_from_boot) {}

    /// Call with every delta of the run, in order, after its world fields are set.
    void restrict_calls(Delta& delta);

private:
    bool is_from_boot_;
    bool is_start_ = true;
    RoomType room_type_ = RoomType::level;
};

}  // namespace plumbline
