#pragma once

#include <algorithm>

#include "gm/real.hpp"

namespace plumbline::gm {

/// A rectangle of pixels, edges included.
struct Box {
    int left = 0, top = 0, right = -1, bottom = -1;

    constexpr bool empty() const { return left > right || top > bottom; }
    constexpr bool contains(int x, int y) const { return left <= x && x <= right && top <= y && y <= bottom; }
    constexpr bool contains(const Box& inner) const {
        return contains(inner.left, inner.top) && contains(inner.right, inner.bottom);
    }
    constexpr bool overlaps(const Box& other) const {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
    /// Returns this box with each edge moved outward by `margin` pixels.
    constexpr Box expand(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    constexpr Box operator&(const Box& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr Box operator|(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    constexpr bool operator==(const Box&) const = default;

    /// Calls `visit` for up to four boxes whose union is this box minus `hole`.
    template <class Visitor>
    constexpr void for_each_part_outside(const Box& hole, Visitor visit) const {
        const Box intersection = *this & hole;
        if (intersection.empty()) return visit(*this);
        for (const Box& strip : {Box{left, top, right, intersection.top - 1},
                                 Box{left, intersection.top, intersection.left - 1, intersection.bottom},
                                 Box{intersection.right + 1, intersection.top, right, intersection.bottom},
                                 Box{left, intersection.bottom + 1, right, bottom}}) {
            if (!strip.empty()) visit(strip);
        }
    }
};

/// Returns the box with these opposite corners, in either order.
constexpr Box make_box_from_corners(int x1, int y1, int x2, int y2) {
    return {std::min(x1, x2), std::min(y1, y2), std::max(x1, x2), std::max(y1, y2)};
}

/// Returns the pixel that contains a point. Point and rectangle queries floor their coordinates.
constexpr Box make_pixel_box(Real x, Real y) { return {floor(x), floor(y), floor(x), floor(y)}; }

/// Returns the pixels that a rectangle overlaps.
constexpr Box make_rectangle(Real left, Real top, Real right, Real bottom) {
    return {floor(left), floor(top), floor(right), floor(bottom)};
}

constexpr Box make_square(Real x, Real y, int half_size) {
    return make_rectangle(x - half_size, y - half_size, x + half_size, y + half_size);
}

}  // namespace plumbline::gm
