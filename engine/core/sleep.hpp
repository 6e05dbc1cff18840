#pragma once

#include <cstdint>

namespace plumbline::engine {

/// What a Step event may return: a promise that the instance's Step, motion, End Step and Draw events change
/// nothing until a condition occurs. The instance then sleeps, and no stage visits it.
///
/// A sleeping instance also wakes when a rule obtains a mutable reference to it, when its alarm is due,
/// when a collision or Animation End event may change it, and when `SleepGlobals` changes.
enum class Sleep : std::uint8_t {
    none,
    until_accessed,
    /// Until its position is within `View::max_activity_margin` pixels of the view.
    until_in_view,
    /// Until terrain changes within one block of its bounding box or its position.
    until_terrain_changes,
};

/// The global state that the Step event of a sleeping instance may depend on.
struct SleepGlobals {
    bool has_spectacles = false, has_udjat_eye = false;
    bool is_murderer = false;
    int wanted = 0, shopkeeper_count = 0;

    bool operator==(const SleepGlobals&) const = default;
};

/// Returns `sleep` if `condition` holds, and otherwise `Sleep::none`.
constexpr Sleep sleep_if(bool condition, Sleep sleep) { return condition ? sleep : Sleep::none; }

}  // namespace plumbline::engine
