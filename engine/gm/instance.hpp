#pragma once

#include <array>
#include <cstdint>

#include "catalogue/object_set.hpp"
#include "gm/binary_serializer.hpp"
#include "gm/real.hpp"
#include "plumbline/state.hpp"

namespace plumbline::gm {

/// The offset of an instance in its room's arena. It is also valid in a copy of the room.
using Slot = std::uint16_t;

/// A weak reference: a lookup returns null after the instance is removed.
struct Handle {
    Slot slot = 0;
    Serial serial = 0;

    explicit operator bool() const { return serial != 0; }

    void serialize(BinarySerializer& serializer) { serializer(slot, serial); }
};

/// The sort key of an instance in the runner's list. See `ListOrder`.
struct ListRank {
    std::uint32_t sequence = 0;
    std::int32_t tiebreak = 0;
};

enum class ActivationState : std::uint8_t {
    active,
    /// Outside the view's region, but deactivated and reactivated in every step. See `ActivationPlan`.
    exempt,
    inactive,
};

/// The built-in variables of a GameMaker instance.
struct Instance {
    Real x, y;
    Real frame, frame_speed = 1;
    ListRank rank;
    Serial serial = 0;
    Slot slot = 0;
    /// Set with `switch_sprite`. For terrain, use `Room::set_sprite`, and move it with `set_position` or
    /// `move_terrain`.
    Sprite sprite = sNone;
    /// Set with `Room::set_depth`.
    std::int16_t depth = 0;
    std::int16_t sorted_depth = 0;
    Object object = oNone;
    /// One more than the index in `SleepIndex`, or 0 while awake. Sleep has no effect on later steps, so this
    /// is neither saved nor hashed.
    std::uint16_t sleep_entry = 0;
    std::uint8_t x_scale : 7 = 1;    ///< The horizontal scale factor. Always 1 for terrain.
    bool rotated : 1 = false;        ///< Requires an `ExtendedInstance`.
    std::uint8_t exemption : 4 = 0;  ///< The exemption index, if the instance is exempt.
    bool has_animation_end : 1 = false;
    bool fills_cell : 1 = false;  ///< The shape was exactly one cell when it entered the grid.
    bool queued : 1 = false;      ///< The current activation pass has queued the instance.
    bool changed : 1 = false;     ///< The instance is in `Room::get_changed_handles`.
    ActivationState activation_state : 2 = ActivationState::active;
    bool destroyed : 1 = false;
    bool mirrored : 1 = false;
    bool indexed : 1 = false;             ///< The instance is in `ActiveInstanceIndex` while active.
    bool detached_from_grid : 1 = false;  ///< `Room::move_terrain` is moving the instance.
    bool has_stale_index : 1 = false;     ///< Sorted since the last index rebuild. See `ListOrder`.
    bool is_animated : 1 = true;  ///< The animation stage advances `frame`. Only terrain may omit that.
    bool is_polled : 1 = true;    ///< The instance has events or animation, and is not only found by queries.

    /// Keeps `frame`, or resets it to 0 if `next` has too few frames.
    constexpr void switch_sprite(Sprite next) {
        sprite = next;
        if (frame.to_double() >= get_properties(next).frame_count) frame = 0;
    }

    constexpr bool is_a(Object ancestor) const { return get_family(ancestor).contains(object); }
    constexpr bool is_active() const { return activation_state != ActivationState::inactive && !destroyed; }
    constexpr bool is_asleep() const { return sleep_entry != 0; }
    constexpr Handle get_handle() const { return {slot, serial}; }
    constexpr int get_width() const { return get_properties(sprite).width; }
    constexpr int get_height() const { return get_properties(sprite).height; }

    void serialize(BinarySerializer& serializer);
};

inline constexpr std::size_t alarm_count = 12;

/// Names one alarm. Setting and handling both take this type, so a handler never receives another alarm.
template <std::size_t Index>
    requires(Index < alarm_count)
struct Alarm {
    static constexpr std::size_t index = Index;
};

/// Steps left on each alarm; 0 is off.
using Alarms = std::array<std::int16_t, alarm_count>;

/// An instance with alarms and a rotation. Static terrain omits both, which keeps a world small.
struct ExtendedInstance : Instance {
    Real angle;
    Alarms alarms{};

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), angle, alarms); }
};

}  // namespace plumbline::gm
