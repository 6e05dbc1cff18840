#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumbline/catalogue.hpp"

namespace plumbline {

inline constexpr int level_columns = 40;
inline constexpr int level_rows = 32;

/// An instance to create once the level is loaded.
struct Placement {
    Object object{};
    double x = 0, y = 0;
};

struct Point {
    double x = 0, y = 0;

    bool operator==(const Point&) const = default;
};

/// The initial state of the player and the RNG, for a custom, generated or recorded level.
struct Setup {
    std::int32_t seed = 0;  ///< The random generator's state just before the level is built.
    int life = 4, bombs = 4, ropes = 4;
    bool gloves = false, cape = false;
    std::vector<Placement> place{};
    bool jetpack = false, mitt = false, paste = false, spectacles = false, compass = false, parachute = false;
    bool jordans = false, spring_shoes = false, spike_shoes = false;
    bool kapala = false, ankh = false, udjat_eye = false, crown = false;
    /// Carried into a generated level: one of `carried_objects()`.
    std::optional<Object> holding{};
    int money = 0, arrows = 0;
    int favor = 0;   ///< With Kali.
    int wanted = 0;  ///< The number of levels for which the shopkeepers remain hostile.
    bool murderer = false;
    /// The player's position, applied after the first level is built and before `place`.
    std::optional<Point> player{};
};

struct EquipmentInfo {
    std::string_view name;
    bool Setup::* worn;
};

/// All wearable equipment, under the names that scenarios use.
inline constexpr auto equipment_table = std::to_array<EquipmentInfo>({
#define PLUMBLINE_EQUIPMENT(name) {#name, &Setup::name},
#include "plumbline/equipment.def"
#undef PLUMBLINE_EQUIPMENT
});

/// The objects that the player keeps from one level to the next.
std::span<const Object> carried_objects();

/// Variables, under the game's own names where it has them.
using Variables = std::map<std::string, double, std::less<>>;

struct RecordedInstance {
    Object object{};
    Sprite sprite{};
    Variables variables;  ///< `x`, `y`, and the variables that the RNG or the generator set.
};

/// A generated level before its first step, which can be played without its layouts.
struct RecordedStart {
    Variables world;  ///< The generator's state, the room's size and the level's properties.
    std::vector<RecordedInstance> instances;  ///< In creation order, without the controller objects.
};

}  // namespace plumbline
