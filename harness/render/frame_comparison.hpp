#pragma once

#include <cstdint>
#include <vector>

#include "plumbline/render.hpp"

namespace plumbline {

/// Lossy frames are compared in square blocks of this many game pixels a side.
inline constexpr int lossy_block_size = 4;

/// The largest error of a block that still matches, in levels from 0 to 255. docs/rendering.md gives the
/// measurements that it lies between.
inline constexpr int lossy_tolerance = 20;

struct FrameDifference {
    int max_error = 0;  ///< The largest error of a pixel or a block, in levels.
    std::int64_t marked_count =
        0;  ///< The number of pixels that differ, or that lie in a block that differs.
    std::vector<std::uint8_t> marks;  ///< 1 for each of those pixels, and 0 for the others.
};

/// Compares two images of one size. A pixel's error is the largest difference of its red, green and blue.
FrameDifference compare_lossless_frames(const Image& expected, const Image& actual);

/// Compares two images of one size, in which a game pixel is `scale` pixels wide.
///
/// A block's error is the mean absolute difference of its luma, or the difference of its mean red, green or
/// blue if that is larger. A video stores colour at half resolution, so single pixels have no reliable
/// colour.
FrameDifference compare_lossy_frames(const Image& expected, const Image& actual, int scale);

/// Returns three panels from left to right: `expected`, `actual`, and a dimmed `actual` with magenta marks.
Image draw_difference(const Image& expected, const Image& actual, const FrameDifference& difference);

}  // namespace plumbline
