#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "catalogue/sprites.hpp"

namespace plumbline::gm {

/// The collision shape of one frame: a box relative to the sprite's origin, and a mask of its pixels.
struct HitShape {
    int left, top, right, bottom;
    /// One bit mask for each row from `top`; bit 0 is the pixel at `left`. Empty if the shape fills the box.
    std::initializer_list<std::uint64_t> rows{};
};

/// Returns one shape for each frame, one for all frames, or none if `sprite` collides by its whole box.
std::span<const HitShape> get_hit_shapes(Sprite sprite);

inline bool collides_by_box(Sprite sprite) { return get_hit_shapes(sprite).empty(); }

/// Whether the shape of `sprite` is exactly the 16 by 16 pixels from its origin.
bool is_block_shaped(Sprite sprite);

}  // namespace plumbline::gm
