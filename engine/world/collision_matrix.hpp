#pragma once

#include <array>
#include <cstdint>

#include "gm/layers.hpp"

namespace plumbline::engine {

/// The pairs of objects of which one has a collision event for the other. Such objects are *partners*.
struct CollisionMatrix {
    /// Objects with the same partners form a class, so that one word can rule out most pairs. If there are
    /// more classes than bits, some share a bit.
    using ClassMask = std::uint64_t;
    static constexpr std::size_t class_count = 64;

    struct Filter {
        ClassMask partner_classes = 0;     ///< Excludes the passive objects.
        gm::LayerMask passive_layers = 0;  ///< The layers that contain the passive partners.
        std::uint8_t class_index = 0;
    };

    std::array<Filter, gm::object_type_count> filters{};
    std::array<gm::ObjectSet, gm::object_type_count> partners{};
    /// The solids and water that have no collision event of their own. They are numerous, so the grid finds
    /// them.
    gm::ObjectSet passive_objects;
    gm::ObjectSet solid_colliders;  ///< The objects whose move a collision with a solid can undo.

    CollisionMatrix();
};

[[gnu::always_inline]] inline const CollisionMatrix& get_collision_matrix() {
    static const CollisionMatrix matrix;
    return matrix;
}

}  // namespace plumbline::engine
