#pragma once

#include <algorithm>

#include "gm/shape.hpp"

namespace plumbline::gm {

/// The camera. It is simulation state, because most instances act only near the view.
struct View {
    static constexpr int width = 320, height = 240;
    static constexpr int default_horizontal_border = 128, default_vertical_border = 96;
    /// The largest distance in pixels from the view at which a rule counts a position as in view.
    static constexpr int max_activity_margin = 20;

    int x = 0, y = 0;
    int horizontal_border = default_horizontal_border, vertical_border = default_vertical_border;
    Object target = oNone;  ///< The view follows the first active instance of this object.

    /// Whether an instance's position is strictly inside the view, widened above and to the left by `before`
    /// and below and to the right by `after`.
    constexpr bool contains_instance(const Instance& instance, int before, int after) const {
        return get_minimum(instance.x - (x - before), x + width + after - instance.x,
                           instance.y - (y - before), y + height + after - instance.y) > 0;
    }

    /// Whether an instance's position is more than `margin` outside the view.
    constexpr bool is_outside(const Instance& instance, int margin) const {
        return get_minimum(instance.x - (x - margin), x + width + margin - instance.x,
                           instance.y - (y - margin), y + height + margin - instance.y) < 0;
    }

    constexpr CenteredBounds get_centered_bounds(int margin) const {
        constexpr double half_width = width / 2.0, half_height = height / 2.0;
        return {x + half_width, y + half_height, half_width + margin, half_height + margin};
    }

    constexpr Box get_expanded_box(int margin) const {
        return {x - margin, y - margin, x + width + margin, y + height + margin};
    }

    void follow_target(const Instance& instance, int room_width, int room_height) {
        x = scroll_axis(x, width, round(instance.x), horizontal_border, room_width);
        y = scroll_axis(y, height, round(instance.y), vertical_border, room_height);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(x, y, horizontal_border, vertical_border, target);
    }

private:
    /// Testing the minimum of four distances takes one branch instead of four.
    static constexpr Real get_minimum(Real a, Real b, Real c, Real d) {
        const double first = std::min(a.to_double(), b.to_double()),
                     second = std::min(c.to_double(), d.to_double());
        return Real{std::min(first, second)};
    }
    static constexpr int scroll_axis(int start, int size, int target, int border, int room_size) {
        return std::clamp(std::clamp(start, target + border - size, target - border), 0, room_size - size);
    }
};

}  // namespace plumbline::gm
