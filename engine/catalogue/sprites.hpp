#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "plumbline/catalogue.hpp"

namespace plumbline {

enum class Sprite : std::uint16_t {
#define SPRITE(name, ...) name,
#include "catalogue/sprites.def"
#undef SPRITE
    sNone,
};

namespace gm {

using enum Sprite;

inline constexpr std::size_t sprite_id_count = static_cast<std::size_t>(sNone) + 1;

struct alignas(16) SpriteProperties {
    std::int16_t width, height, frame_count;
    /// The bounding box of the hit shapes of all frames, relative to the origin.
    std::int16_t left, top, right, bottom;
};

inline constexpr std::array<SpriteProperties, sprite_id_count> sprite_properties{{
#define SPRITE(name, ...) {__VA_ARGS__},
#include "catalogue/sprites.def"
#undef SPRITE
    {},
}};

constexpr const SpriteProperties& get_properties(Sprite sprite) {
    return sprite_properties[static_cast<std::size_t>(sprite)];
}

}  // namespace gm
}  // namespace plumbline
