#include "gm/shape.hpp"

#include <algorithm>

#include "catalogue/hit_shapes.hpp"
#include "gm/trigonometry.hpp"

namespace plumbline::gm {
namespace {

/// The hit shape of an instance's current frame, in room coordinates.
class TransformedShape {
public:
    explicit TransformedShape(const Instance& instance)
        : shape_(get_current_shape(instance)),
          x_(round(instance.x)),
          y_(round(instance.y)),
          mirrored_(instance.mirrored),
          rotated_(instance.rotated) {
        if (rotated_) rotation_ = make_shape_rotation(-static_cast<const ExtendedInstance&>(instance).angle);
    }

    /// Returns the part of `area` that the shape could cover.
    Box clip_area(const Box& area) const {
        if (rotated_) return area;
        return area & Box{mirrored_ ? x_ - shape_.right : x_ + shape_.left, y_ + shape_.top,
                          mirrored_ ? x_ - shape_.left : x_ + shape_.right, y_ + shape_.bottom};
    }

    /// Returns a bit mask of the covered pixels in row `y` of a clipped `area`. Bit 0 is the left edge of
    /// `area`.
    std::uint64_t get_row_mask(const Box& area, int y) const {
        const std::uint64_t full_row = ~std::uint64_t{0} >> std::max(0, 63 - (area.right - area.left));
        if (!rotated_ && shape_.rows.size() == 0) return full_row;
        if (!rotated_ && !mirrored_)
            return get_local_row_mask(y - y_) >> (area.left - x_ - shape_.left) & full_row;
        std::uint64_t pixels = 0;
        for (int x = area.left; x <= area.right; ++x) {
            if (covers_pixel(x - x_, y - y_)) pixels |= std::uint64_t{1} << (x - area.left);
        }
        return pixels;
    }

private:
    /// Only sprites that collide by their box are scaled.
    static HitShape get_scaled_box(const Instance& instance) {
        const SpriteProperties& sprite = get_properties(instance.sprite);
        return {sprite.left * instance.x_scale, sprite.top, (sprite.right + 1) * instance.x_scale - 1,
                sprite.bottom};
    }

    static HitShape get_current_shape(const Instance& instance) {
        const auto shapes = get_hit_shapes(instance.sprite);
        if (instance.x_scale != 1) return get_scaled_box(instance);
        if (!shapes.empty()) return shapes[static_cast<std::size_t>(floor(instance.frame)) % shapes.size()];
        const SpriteProperties& sprite = get_properties(instance.sprite);
        return {sprite.left, sprite.top, sprite.right, sprite.bottom};
    }

    std::uint64_t get_local_row_mask(int y) const {
        return shape_.rows.size() == 0 ? ~std::uint64_t{0} : shape_.rows.begin()[y - shape_.top];
    }

    bool covers_pixel(int dx, int dy) const {
        // The runner adds the origin before it floors, which absorbs the error in a right angle's cosine.
        // Every sprite that rotates has its origin at (4, 4).
        constexpr int origin = 4;
        const int x = rotated_ ? floor(dx * rotation_.cos + dy * rotation_.sin + origin) - origin : -dx;
        const int y = rotated_ ? floor(dy * rotation_.cos - dx * rotation_.sin + origin) - origin : dy;
        return Box{shape_.left, shape_.top, shape_.right, shape_.bottom}.contains(x, y) &&
               (get_local_row_mask(y) >> (x - shape_.left) & 1U) != 0;
    }

    HitShape shape_;
    int x_, y_;
    bool mirrored_, rotated_;
    Rotation rotation_;
};

struct Interval {
    Real low, high;
};

Interval scale_interval(Real factor, int from, int to) {
    const auto [low, high] = std::minmax({(factor * from).to_double(), (factor * to).to_double()});
    return {Real{low}, Real{high}};
}

Real compute_interval_gap(Real low, Real high, Real other_low, Real other_high) {
    return Real{std::max({(other_low - high).to_double(), (low - other_high).to_double(), 0.0})};
}

}  // namespace

Box get_rotated_box(const ExtendedInstance& instance) {
    const SpriteProperties& sprite = get_properties(instance.sprite);
    const Rotation rotation = make_shape_rotation(instance.angle);
    const Interval x_cos = scale_interval(rotation.cos, sprite.left, sprite.right);
    const Interval x_sin = scale_interval(rotation.sin, sprite.left, sprite.right);
    const Interval y_cos = scale_interval(rotation.cos, sprite.top, sprite.bottom);
    const Interval y_sin = scale_interval(rotation.sin, sprite.top, sprite.bottom);
    return {round(x_cos.low + instance.x + y_sin.low), round(y_cos.low + instance.y - x_sin.high),
            round(x_cos.high + instance.x + y_sin.high), round(y_cos.high + instance.y - x_sin.low)};
}

bool shape_intersects_area(const Instance& instance, const Box& area) {
    const TransformedShape shape{instance};
    const Box intersection = shape.clip_area(area & get_bounding_box(instance));
    if (intersection.empty()) return false;
    for (int y = intersection.top; y <= intersection.bottom; ++y) {
        if (shape.get_row_mask(intersection, y) != 0) return true;
    }
    return false;
}

bool shapes_intersect(const Instance& a, const Instance& b) {
    const Box boxes = get_bounding_box(a) & get_bounding_box(b);
    if (boxes.empty()) return false;
    const TransformedShape first{a};
    const TransformedShape second{b};
    const Box intersection = second.clip_area(first.clip_area(boxes));
    if (intersection.empty()) return false;
    for (int y = intersection.top; y <= intersection.bottom; ++y) {
        if ((first.get_row_mask(intersection, y) & second.get_row_mask(intersection, y)) != 0) return true;
    }
    return false;
}

Real compute_box_distance(const Instance& a, const Instance& b) {
    const Box first = get_bounding_box(a);
    const Box second = get_bounding_box(b);
    return hypot(compute_interval_gap(first.left, first.right, second.left, second.right),
                 compute_interval_gap(first.top, first.bottom, second.top, second.bottom));
}

Real compute_box_distance(const Instance& instance, Real x, Real y) {
    const Box box = get_bounding_box(instance);
    return hypot(compute_interval_gap(box.left, box.right, x, x),
                 compute_interval_gap(box.top, box.bottom, y, y));
}

}  // namespace plumbline::gm
