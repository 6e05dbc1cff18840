#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "formats/trace/port_frame.hpp"

namespace plumbline {

enum class PlayStatus : std::uint8_t { unknown, menu, playing };

/// Whether `frame` is in a menu or in a run. `filter` is that of the trace's header.
PlayStatus get_play_status(const PortFrame& frame, const Selection& filter);

/// Applies the trace format's rules for room changes, transitions and the end of play to a port's frames.
class PortRoomTracker {
public:
    /// A run from boot has the instances of every room, and no room ends it.
    explicit PortRoomTracker(bool is_from_boot = false) : is_from_boot_(is_from_boot) {}

    /// Rewrites the next frame, whose status is `status`, to match a recording. Returns whether the frame is
    /// the first in a new room.
    bool apply_room_rules(PortFrame& frame, PlayStatus status);

    bool has_play_ended() const { return has_play_ended_; }

private:
    using Ages = std::map<Id, double>;

    static Ages list_ages(const PortFrame& frame);
    bool has_room_restarted(const PortFrame& frame) const;
    void store_restart_markers(const PortFrame& frame);

    bool is_from_boot_;
    Ages ages_;
    std::optional<Name> current_room_;
    Value entered_room_, entered_level_;  ///< Absent until the first room change.
    Record last_world_;
    bool has_play_started_ = false;
    bool has_play_ended_ = false;
    bool was_custom_level_ = false;
    /// The sorted ids of the player and of later instances. Earlier instances may be part of the room
    /// definition, and then keep their ids after a restart.
    std::vector<Id> dynamic_ids_;
};

}  // namespace plumbline
