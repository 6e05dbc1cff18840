#include "render/rasterizer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "gm/trigonometry.hpp"

namespace plumbline::render {
namespace {

/// A pixel centre on the boundary between two texels takes the one to its right or below it. A GPU rounds
/// positions to 1/256 of a pixel, so a centre this near the boundary does too.
constexpr double tie_offset = 0x1p-9;

struct Vertex {
    double x, y;
};

/// The runner's trigonometry gives the same bits on every processor.
Vertex get_unit_vector(double degrees) {
    if (degrees == 0) return {1, 0};
    const gm::Rotation rotation = gm::make_rotation(gm::Real{degrees});
    return {rotation.cos.to_double(), rotation.sin.to_double()};
}

constexpr std::size_t circle_side_count = 24;

const std::array<Vertex, circle_side_count + 1>& get_unit_circle() {
    static const auto vertices = [] {
        std::array<Vertex, circle_side_count + 1> unit{};
        for (std::size_t index = 0; index < unit.size(); ++index)
            unit[index] =
                get_unit_vector(360.0 / circle_side_count * static_cast<double>(index % circle_side_count));
        return unit;
    }();
    return vertices;
}

/// Returns the row `y` of `image`, from `box.left` to `box.right`.
auto get_row_span(auto& image, const gm::Box& box, int y) {
    return image.get_row(y).subspan(static_cast<std::size_t>(box.left),
                                    static_cast<std::size_t>(box.right - box.left) + 1);
}

Image make_mirror_image(Image image) {
    for (int y = 0; y < image.height; ++y) std::ranges::reverse(image.get_row(y));
    return image;
}

/// Multiplies each channel. A loop over bytes vectorizes in 16 bits, which a loop over pixels does not.
void multiply_row(std::span<std::uint32_t> destination, const std::uint32_t* source) {
    const std::span channels = std::as_writable_bytes(destination);
    const std::span factors = std::as_bytes(std::span{source, destination.size()});
    for (std::size_t index = 0; index < channels.size(); ++index) {
        channels[index] =
            static_cast<std::byte>(divide_by_255(std::to_integer<std::uint32_t>(channels[index]) *
                                                 std::to_integer<std::uint32_t>(factors[index])));
    }
}

}  // namespace

int get_first_pixel(double position) {
    constexpr double max_position = 1 << 24;
    return static_cast<int>(std::ceil(std::clamp(position, -max_position, max_position)));
}

gm::Box Rasterizer::clip_box(const gm::Box& box) const { return box & get_image_box(*target_); }

void Rasterizer::draw_region(const Image& image, Transparency transparency, const gm::Box& source, int x,
                             int y, std::uint32_t tint) const {
    const int dx = x - source.left, dy = y - source.top;
    const gm::Box stored = source & get_image_box(image);
    const gm::Box box = clip_box({stored.left + dx, stored.top + dy, stored.right + dx, stored.bottom + dy});
    if (box.empty()) return;
    const PixelBlock block{get_row_span(*target_, box, box.top).data(),
                           &image.get_row(box.top - dy)[static_cast<std::size_t>(box.left - dx)],
                           target_->width,
                           image.width,
                           box.right - box.left + 1,
                           box.bottom - box.top + 1};
    if (tint == identity_tint) {
        const bool is_normal = blend_mode_ == BlendMode::normal;
        if (blend_mode_ == BlendMode::replace || (is_normal && transparency == Transparency::opaque))
            return copy_block(block);
        if (is_normal && transparency == Transparency::masked) return copy_masked_block(block);
    }
    blend_block(block, tint);
}

/// `block` is a copy, because a store to a pixel could otherwise alias the integers that bound the loops.
void Rasterizer::blend_block(PixelBlock block, std::uint32_t tint) const {
    const auto for_each_row = [block](auto visit) {
        for (std::ptrdiff_t row = 0; row < block.height; ++row)
            visit(std::span{block.target + row * block.target_stride, static_cast<std::size_t>(block.width)},
                  block.source + row * block.source_stride);
    };
    const auto combine_rows = [&](auto combine) {
        for_each_row([combine](std::span<std::uint32_t> destination, const std::uint32_t* __restrict pixels) {
            for (std::size_t index = 0; index < destination.size(); ++index)
                destination[index] = combine(pixels[index], destination[index]);
        });
    };
    if (tint == identity_tint && blend_mode_ == BlendMode::multiply) return for_each_row(multiply_row);
    dispatch_blend_mode(blend_mode_, [&]<BlendMode Mode> {
        combine_rows([tint, min_alpha = min_alpha_](std::uint32_t pixel, std::uint32_t below) {
            return blend_pixels<Mode>(multiply_pixels(pixel, tint), below) | min_alpha;
        });
    });
}

void Rasterizer::draw_texture(const Texture& texture, const TextureTransform& transform,
                              std::uint32_t tint) const {
    if (std::fabs(transform.x_scale) != 1 || transform.y_scale != 1 || transform.angle != 0)
        return sample_texture(texture.image, transform, tint);
    const gm::Box source = get_image_box(texture.image);
    const int top = get_first_pixel(transform.y - 0.5 - tie_offset) - transform.origin_y;
    if (transform.x_scale == 1) {
        const int left = get_first_pixel(transform.x - 0.5 - tie_offset) - transform.origin_x;
        return draw_region(texture.image, texture.transparency, source, left, top, tint);
    }
    const int right = transform.origin_x - get_first_pixel(0.5 + tie_offset - transform.x);
    draw_region(make_mirror_image(texture.image), texture.transparency, source, right - source.right, top,
                tint);
}

/// Maps each pixel near the texture back to a texel. The shift by half a pixel rotates with the texture.
void Rasterizer::sample_texture(const Image& image, const TextureTransform& transform,
                                std::uint32_t tint) const {
    if (transform.x_scale == 0 || transform.y_scale == 0) return;
    const auto get_reach = [](int size, int origin, double scale) {
        return std::max(std::abs(origin), std::abs(size - origin)) * std::fabs(scale) + 1;
    };
    const double extent = get_reach(image.width, transform.origin_x, transform.x_scale) +
                          get_reach(image.height, transform.origin_y, transform.y_scale);
    const gm::Box box =
        clip_box({get_first_pixel(transform.x - extent), get_first_pixel(transform.y - extent),
                  get_first_pixel(transform.x + extent), get_first_pixel(transform.y + extent)});
    if (box.empty()) return;
    const auto [cos, sin] = get_unit_vector(transform.angle);
    dispatch_blend_mode(blend_mode_, [&]<BlendMode Mode> {
        for (int y = box.top; y <= box.bottom; ++y) {
            const double dy = y + tie_offset - transform.y;
            for (int x = box.left; std::uint32_t& pixel : get_row_span(*target_, box, y)) {
                const double dx = x++ + tie_offset - transform.x;
                const double column = (dx * cos - dy * sin + 0.5) / transform.x_scale + transform.origin_x;
                const double row = (dx * sin + dy * cos + 0.5) / transform.y_scale + transform.origin_y;
                if (column < 0 || column >= image.width || row < 0 || row >= image.height) continue;
                const std::uint32_t texel =
                    image.get_row(static_cast<int>(row))[static_cast<std::size_t>(column)];
                pixel = blend_pixels<Mode>(multiply_pixels(texel, tint), pixel) | min_alpha_;
            }
        }
    });
}

void Rasterizer::fill_box(const gm::Box& box, std::uint32_t pixel) const {
    const gm::Box clipped = clip_box(box);
    if (clipped.empty()) return;
    const auto combine_rows = [&](auto combine) {
        for (int y = clipped.top; y <= clipped.bottom; ++y) {
            for (std::uint32_t& below : get_row_span(*target_, clipped, y)) below = combine(below);
        }
    };
    if (blend_mode_ == BlendMode::normal && pixel >= opaque_alpha)
        return combine_rows([pixel](std::uint32_t /*below*/) { return pixel; });
    if (blend_mode_ == BlendMode::add_square && pixel == min_alpha_) return;
    dispatch_blend_mode(blend_mode_, [&]<BlendMode Mode> {
        combine_rows([pixel, min_alpha = min_alpha_](std::uint32_t below) {
            return blend_pixels<Mode>(pixel, below) | min_alpha;
        });
    });
}

/// The polygon is convex, so each row is the span between the two sides that cross it.
void Rasterizer::fill_circle(double x, double y, double radius, std::uint32_t pixel) const {
    const double extent = std::fabs(radius);
    const gm::Box box = clip_box({get_first_pixel(x - extent), get_first_pixel(y - extent),
                                  get_first_pixel(x + extent), get_first_pixel(y + extent)});
    if (box.empty()) return;
    for (int row = box.top; row <= box.bottom; ++row) {
        const double height = (row - y) / extent;
        double left = HUGE_VAL, right = -HUGE_VAL;
        for (const auto& [from, to] : get_unit_circle() | std::views::pairwise) {
            if ((from.y <= height) == (to.y <= height)) continue;
            const double crossing = from.x + (to.x - from.x) * (height - from.y) / (to.y - from.y);
            left = std::min(left, x + crossing * extent);
            right = std::max(right, x + crossing * extent);
        }
        fill_box({get_first_pixel(left), row, get_first_pixel(right) - 1, row}, pixel);
    }
}

}  // namespace plumbline::render
