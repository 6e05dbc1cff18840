#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "plumbline/render.hpp"
#include "render/metadata.hpp"

namespace plumbline {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// The alpha channel of a `Renderer`'s frame has no meaning, so a frame needs `discard`.
enum class AlphaChannel : std::uint8_t { discard, keep };

/// Returns the bytes of a PNG file. `image` must not be empty.
std::string encode_png(const Image& image, const MediaMetadata& metadata,
                       AlphaChannel alpha = AlphaChannel::discard);

/// Reads a PNG of any colour type and bit depth. Throws `InputError`.
Image read_png(const std::filesystem::path& file);

}  // namespace plumbline
