#pragma once

#include <array>
#include <cstdint>

#include "catalogue/terrain.hpp"

namespace plumbline::gm {

/// A bit for each of `layered_families`, and one for all terrain.
using LayerMask = std::uint16_t;
static_assert(layered_families.size() < 16);
inline constexpr auto any_terrain_layer = static_cast<LayerMask>(1U << layered_families.size());

struct LayerInfo {
    LayerMask member_layers = 0;  ///< The layers that contain the object.
    LayerMask query_layer = 0;    ///< The smallest layer that contains the object's whole family.
    bool is_exact = false;        ///< Whether `query_layer` contains only that family.
    GroundCell ground{};
};

inline constexpr auto layer_infos = [] {
    std::array<LayerInfo, object_type_count> table{};
    for (std::size_t i = 0; i < object_type_count; ++i) {
        const auto object = static_cast<Object>(i);
        table[i] = {terrain_objects.contains(object) ? any_terrain_layer : LayerMask{0}, any_terrain_layer,
                    false};
        for (std::size_t layer = 0; layer < layered_families.size(); ++layer) {
            if (!get_family(layered_families[layer]).contains(object)) continue;
            table[i].query_layer = static_cast<LayerMask>(1U << layer);
            table[i].member_layers |= table[i].query_layer;
            table[i].is_exact = layered_families[layer] == object;
        }
        for (const GroundMapping& row : ground_mappings) {
            if (row.objects.contains(object)) table[i].ground.bits |= static_cast<std::uint16_t>(row.ground);
        }
    }
    return table;
}();

constexpr const LayerInfo& get_layer_info(Object object) { return layer_infos[to_index(object)]; }

}  // namespace plumbline::gm
