#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "catalogue/sprites.hpp"
#include "plumbline/catalogue.hpp"

namespace plumbline {

/// In the game's own order, which is the order in which objects run within a stage.
// NOLINTNEXTLINE(performance-enum-size): the public header fixes the underlying type.
enum class Object : std::uint16_t {
#define OBJECT(name, parent, sprite, depth) name,
#include "catalogue/objects.def"
#undef OBJECT
    oNone,
};

namespace gm {

using enum Object;

inline constexpr std::size_t object_type_count = static_cast<std::size_t>(oNone);
constexpr std::size_t to_index(Object object) { return static_cast<std::size_t>(object); }

struct ObjectProperties {
    Object parent;
    Sprite sprite;
    std::int16_t depth;
};

/// Maps `depth` to 16 bits. Only the order of depths matters, so the few in the millions are scaled down.
constexpr std::int16_t compress_depth(int depth) {
    constexpr int max_exact_depth = 10'000;
    return static_cast<std::int16_t>(depth <= max_exact_depth ? depth : max_exact_depth + depth / 1000);
}

inline constexpr std::array<ObjectProperties, object_type_count> object_properties{{
#define OBJECT(name, parent, sprite, depth) {parent, sprite, compress_depth(depth)},
#include "catalogue/objects.def"
#undef OBJECT
}};

constexpr const ObjectProperties& get_properties(Object object) {
    return object_properties[to_index(object)];
}

}  // namespace gm
}  // namespace plumbline
