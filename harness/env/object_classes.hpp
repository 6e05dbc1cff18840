#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "plumbline/catalogue.hpp"
#include "support/object_table.hpp"

/// The classes of terrain and entities in an observation. An entity is a `MovingThing`.
namespace plumbline::env {

/// In both lists, a cell that holds several classes reports the class with the highest index.
inline constexpr std::array<std::string_view, 16> ground_class_names{
    "empty", "entrance",    "water", "web",   "ladder", "platform", "lava", "spikes",
    "exit",  "secret_door", "solid", "altar", "ice",    "loose",    "trap", "unseen"};
inline constexpr std::array<std::string_view, 14> entity_class_names{
    "none",   "bones",  "item",   "container",  "treasure", "gear", "weapon",
    "spring", "damsel", "player", "shopkeeper", "enemy",    "bomb", "hazard"};

constexpr std::uint8_t find_class_index(std::span<const std::string_view> class_names,
                                        std::string_view name) {
    return static_cast<std::uint8_t>(std::ranges::find(class_names, name) - class_names.begin());
}

struct EntityTraits {
    std::uint8_t class_index = 0;  ///< An index into `entity_class_names`.
    bool is_treasure = false, emits_light = false;
    bool is_terrain = false;  ///< A trap or a solid that moves.
};

/// The offset in pixels from an instance's position to the centre of its sprite's hit box.
struct CentreOffset {
    float x, y;
};

/// The precomputed data that an observation needs for each object and sprite.
class ObjectClassTable {
public:
    static const ObjectClassTable& get_instance();

    const EntityTraits& get_traits(Object object) const { return traits_[object]; }
    const CentreOffset& get_centre_offset(Sprite sprite) const {
        return centre_offsets_[std::to_underlying(sprite)];
    }

private:
    ObjectClassTable();

    ObjectTable<EntityTraits> traits_;
    std::vector<CentreOffset> centre_offsets_;
};

}  // namespace plumbline::env
