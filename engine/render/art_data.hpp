#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "plumbline/render.hpp"

namespace plumbline::render {

/// The alpha values that an image contains, which select the fastest way to draw it.
enum class Transparency : std::uint8_t { opaque, masked, translucent };

struct Texture {
    Image image;
    Transparency transparency = Transparency::masked;

    Texture() = default;
    explicit Texture(Image source);
};

struct SpriteArt {
    int origin_x = 0, origin_y = 0;
    std::vector<Texture> frames;
};

struct ArtData {
    bool is_from_game = false;
    std::vector<SpriteArt> sprites;  ///< By `Sprite`.
    std::array<Texture, background_names.size()> backgrounds;
    /// Frame n is the character with the code 32 + n. Every frame has the same size.
    std::array<SpriteArt, font_names.size()> fonts;
    std::map<TextDigest, std::string> literals;
};

/// Returns the colour of the hit shapes of `object`.
Color get_hit_shape_color(Object object);

}  // namespace plumbline::render
