#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "plumbline/render.hpp"

namespace plumbline {

/// The bits of a pixel without its alpha channel.
inline constexpr std::uint32_t rgb_mask = 0xFFFFFF;

/// Returns the red, green or blue level of `pixel`, for a `channel` of 0, 1 or 2.
constexpr int get_channel_level(std::uint32_t pixel, unsigned channel) {
    return static_cast<int>(pixel >> (8 * channel) & 0xFFU);
}

inline std::string_view get_pixel_bytes(const Image& image) {
    return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(std::uint32_t)};
}

/// Throws `InputError` if `size`, the size of the frames in `file`, exceeds 8,192 pixels a side.
void require_supported_size(const std::filesystem::path& file, FrameSize size);

/// Replaces each pixel with a square of `scale` by `scale` pixels.
Image enlarge_image(const Image& image, int scale);

}  // namespace plumbline
