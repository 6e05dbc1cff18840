#pragma once

#include "gm/box.hpp"
#include "gm/instance.hpp"

/// Bounding boxes and pixel-exact collision tests.
namespace plumbline::gm {

Box get_rotated_box(const ExtendedInstance& instance);

/// Returns the bounding box of all frames of `instance`.
inline Box get_bounding_box(const Instance& instance) {
    if (instance.rotated) [[unlikely]] {
        return get_rotated_box(static_cast<const ExtendedInstance&>(instance));
    }
    const SpriteProperties& sprite = get_properties(instance.sprite);
    const int top = round(instance.y + sprite.top);
    const int bottom = round(instance.y + (sprite.bottom + 1) - 1);
    // Quirk: the runner subtracts its pixel after mirroring, so a mirrored box is two pixels wider.
    if (instance.mirrored) {
        return {round(instance.x - (sprite.right + 1) - 1), top, round(instance.x - sprite.left), bottom};
    }
    const int scale = instance.x_scale;
    return {round(instance.x + sprite.left * scale), top, round(instance.x + (sprite.right + 1) * scale - 1),
            bottom};
}

/// The maximum distance in pixels from an instance's position to its bounding box.
inline constexpr int max_box_distance = 26;

struct RowRange {
    int top, bottom;
};

/// Returns a range of pixel rows that contains the bounding box, and is cheaper to compute.
inline RowRange estimate_row_range(const Instance& instance) {
    constexpr int margin = 6;  // Covers rotation. A test of `rotated` would cost more than it saves.
    const SpriteProperties& sprite = get_properties(instance.sprite);
    const int y = static_cast<int>(instance.y.to_double());
    return {y + sprite.top - margin, y + sprite.bottom + margin};
}

inline bool may_share_rows(const Instance& instance, const Box& area) {
    const RowRange rows = estimate_row_range(instance);
    return std::min(rows.bottom - area.top, area.bottom - rows.top) >= 0;
}

inline bool may_share_columns(const Instance& instance, const Box& area) {
    constexpr int margin = 8;  // Covers mirroring, rotation and rounding.
    const SpriteProperties& sprite = get_properties(instance.sprite);
    const int extent = (std::max<int>(-sprite.left, sprite.right) + margin) * instance.x_scale;
    const int x = static_cast<int>(instance.x.to_double());
    return std::min(x + extent - area.left, area.right - (x - extent)) >= 0;
}

inline bool overlaps_box(const Instance& instance, const Box& area) {
    return may_share_rows(instance, area) && may_share_columns(instance, area) &&
           get_bounding_box(instance).overlaps(area);
}

/// An axis-aligned rectangle, as a centre and half extents.
struct CenteredBounds {
    double x, y, half_width, half_height;

    static constexpr CenteredBounds make_unbounded() { return {0, 0, HUGE_VAL, HUGE_VAL}; }

    bool contains_y(const Instance& instance) const {
        return std::fabs(instance.y.to_double() - y) <= half_height;
    }
    /// Branchless, because the result is unpredictable.
    bool contains(const Instance& instance) const {
        return std::min(half_width - std::fabs(instance.x.to_double() - x),
                        half_height - std::fabs(instance.y.to_double() - y)) >= 0;
    }
};

/// Returns the bounds within which an instance's position guarantees that its bounding box overlaps `area`.
inline CenteredBounds get_inner_bounds(const Box& area) {
    constexpr int margin = max_box_distance + 2;  // Mirroring and rounding may add two pixels.
    const double x = (area.left + area.right) / 2.0, y = (area.top + area.bottom) / 2.0;
    return {x, y, area.right - x - margin, area.bottom - y - margin};
}

/// Whether the hit shape of the current frame of `instance` has a pixel in `area`.
bool shape_intersects_area(const Instance& instance, const Box& area);

/// Whether the hit shapes of the current frames of `a` and `b` share a pixel.
bool shapes_intersect(const Instance& a, const Instance& b);

/// Returns the distance between the nearest points of two bounding boxes.
Real compute_box_distance(const Instance& a, const Instance& b);
Real compute_box_distance(const Instance& instance, Real x, Real y);

}  // namespace plumbline::gm
