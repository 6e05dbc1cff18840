#pragma once

#include <cstddef>
#include <cstdint>

/// The inner loops of untinted drawing, which take most of a frame's time.
namespace plumbline::render {

/// Equal rectangles in two different images. Strides are in pixels.
struct PixelBlock {
    std::uint32_t* target;
    const std::uint32_t* source;
    std::ptrdiff_t target_stride, source_stride;
    int width, height;
};

void copy_block(const PixelBlock& block);
/// Copies only the pixels whose alpha is at least 128.
void copy_masked_block(const PixelBlock& block);

}  // namespace plumbline::render
