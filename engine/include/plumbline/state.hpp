#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "plumbline/catalogue.hpp"

namespace plumbline {

/// The numbers that a trace holds for the world as a whole.
enum class WorldField : std::uint8_t { rng, view_x, view_y, life, bombs, ropes, money };
inline constexpr std::array<std::string_view, 7> world_field_names{"rng",   "view_x", "view_y", "life",
                                                                   "bombs", "ropes",  "money"};

struct WorldState {
    std::array<double, world_field_names.size()> values{};

    constexpr double operator[](WorldField field) const { return values[static_cast<std::size_t>(field)]; }
    bool operator==(const WorldState&) const = default;
};

/// The numbers that a trace can hold for an instance, in the order that traces write them.
enum class Field : std::uint8_t {
    x,
    y,
    frame,
    x_vel,
    y_vel,
    state,
    status,
    facing,
    hp,
    dead,
    stunned,
    swimming,
    fall_timer,
    held,
    armed,
    active,
};
inline constexpr std::array<std::string_view, 16> field_names{
    "x",  "y",    "frame",   "xVel",     "yVel",      "state", "status", "facing",
    "hp", "dead", "stunned", "swimming", "fallTimer", "held",  "armed",  "active"};

/// Identifies an instance for its whole lifetime. Later instances have greater serials; none is reused.
using Serial = std::uint32_t;

/// The traced state of one instance.
struct InstanceState {
    Serial serial = 0;
    Object object{};
    Sprite sprite{};
    std::uint32_t present = 0;  ///< Bit n is set if the instance has field n. Absent fields read 0.
    std::array<double, field_names.size()> values{};

    constexpr bool has(Field field) const { return (present >> static_cast<unsigned>(field) & 1U) != 0; }
    constexpr double operator[](Field field) const { return values[static_cast<std::size_t>(field)]; }
    constexpr void set(Field field, double value) {
        present |= 1U << static_cast<unsigned>(field);
        values[static_cast<std::size_t>(field)] = value;
    }
    bool operator==(const InstanceState&) const = default;
};

/// The fields that instances of an object can have: bit n for field n. A family has those of any member.
std::uint32_t fields_of(Object object);

/// The instances that one step may have changed. Its size depends on the moving instances, not on all
/// instances.
struct StepChanges {
    /// Every instance that the step created or changed, and some unchanged ones: once each, in unspecified
    /// order.
    std::vector<InstanceState> touched;
    /// The instances that the step removed, in unspecified order, including any that it also created.
    std::vector<Serial> removed;
    /// The step changed rooms: `removed` has all instances of the old room, and `touched` all of the new
    /// room.
    bool room_changed = false;
};

}  // namespace plumbline
