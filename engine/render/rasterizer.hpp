#pragma once

#include <cstdint>

#include "gm/box.hpp"
#include "render/art_data.hpp"
#include "render/blending.hpp"
#include "render/block_copy.hpp"

namespace plumbline::render {

/// The placement of a texture whose origin is (`origin_x`, `origin_y`) at (`x`, `y`) of the target.
struct TextureTransform {
    double x = 0, y = 0;
    int origin_x = 0, origin_y = 0;
    double x_scale = 1, y_scale = 1;
    double angle = 0;  ///< In degrees, anticlockwise.
};

/// Draws into one image with one blend mode, by Direct3D 8's rules: pixel centres have integer coordinates,
/// and a centre on a left or top edge is inside. Textures are shifted by half a pixel, and are not filtered.
class Rasterizer {
public:
    /// If `is_opaque`, the alpha channel of `target` is 255, and translucent pixels do not lower it.
    Rasterizer(Image& target, BlendMode blend_mode, bool is_opaque)
        : target_(&target), blend_mode_(blend_mode), min_alpha_(is_opaque ? opaque_alpha : 0) {}

    /// Draws the part `source` of `image` with its top-left corner at (`x`, `y`). `tint` multiplies each
    /// pixel.
    void draw_region(const Image& image, Transparency transparency, const gm::Box& source, int x, int y,
                     std::uint32_t tint) const;
    void draw_texture(const Texture& texture, const TextureTransform& transform, std::uint32_t tint) const;
    void fill_box(const gm::Box& box, std::uint32_t pixel) const;
    void fill_circle(double x, double y, double radius, std::uint32_t pixel) const;

private:
    gm::Box clip_box(const gm::Box& box) const;
    [[gnu::noinline]] void blend_block(PixelBlock block, std::uint32_t tint) const;
    void sample_texture(const Image& image, const TextureTransform& transform, std::uint32_t tint) const;

    Image* target_;
    BlendMode blend_mode_;
    std::uint32_t min_alpha_;
};

/// Returns the box of all pixels of `image`.
inline gm::Box get_image_box(const Image& image) { return {0, 0, image.width - 1, image.height - 1}; }

/// Returns the first pixel whose centre is at or after `position`. The result is clamped far outside any
/// image.
int get_first_pixel(double position);

}  // namespace plumbline::render
