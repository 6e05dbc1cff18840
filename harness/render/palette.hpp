#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace plumbline {

inline constexpr std::size_t max_palette_size = 256;

struct IndexedPixels {
    std::vector<std::uint32_t> palette;  ///< Colours without alpha.
    std::vector<std::uint8_t> indices;   ///< One for each pixel.
};

/// Keeps the `max_palette_size` most frequent colours of `pixels`, and replaces any other with the nearest.
IndexedPixels index_pixels(std::span<const std::uint32_t> pixels);

}  // namespace plumbline
