#include <algorithm>
#include <stdexcept>
#include <utility>

#include "render/blending.hpp"
#include "render/rasterizer.hpp"

namespace plumbline {

using render::get_first_pixel;
using render::identity_tint;
using render::make_pixel;

/// Has one overload for each type of draw call.
class Renderer::CallExecutor {
public:
    explicit CallExecutor(Renderer& renderer) : renderer_(&renderer), art_(renderer.art_.data_.get()) {}

    void operator()(const SetTarget& call) const {
        renderer_->target_ = call.surface;
        renderer_->view_ = {};
    }
    void operator()(const SetView& call) const { renderer_->view_ = call; }
    void operator()(const SetBlendMode& call) const { renderer_->blend_mode_ = call.mode; }
    void operator()(const ClearTarget& call) const {
        std::ranges::fill(get_target().pixels, make_pixel(call.color, 1));
    }

    /// Executes `call`, but omits the writes that `later_calls` overwrite. In every step, the game clears two
    /// surfaces and then covers both, and it copies the scene just before it clears the scene.
    void execute_call(const DrawCall& call, std::span<const DrawCall> later_calls) const {
        if (const auto* sprite = std::get_if<DrawSprite>(&call)) return (*this)(*sprite);
        if (const auto* tile = std::get_if<DrawTile>(&call)) return (*this)(*tile);
        if (std::holds_alternative<ClearTarget>(call) && is_overwritten(renderer_->target_, later_calls))
            return;
        if (const auto* copy = std::get_if<DrawSurface>(&call);
            copy != nullptr && renderer_->blend_mode_ == BlendMode::replace &&
            copy->surface == Surface::scene && renderer_->target_ == Surface::window &&
            is_overwritten(Surface::scene, later_calls))
            return std::swap(get_target(), renderer_->surfaces_[std::to_underlying(Surface::scene)]);
        std::visit(*this, call);
    }

    void operator()(const DrawBackground& call) const {
        const render::Texture& texture = get_background(call.background);
        const int width = texture.image.width, height = texture.image.height;
        const auto [view_x, view_y] = renderer_->view_;
        if (texture.image.pixels.empty()) return (*this)(ClearTarget{});
        if (!call.is_tiled)
            return draw_untinted(texture, render::get_image_box(texture.image), -view_x, -view_y);
        const auto get_first_offset = [](int view, int size) { return -((view % size + size) % size); };
        for (int y = get_first_offset(view_y, height); y < get_target().height; y += height) {
            for (int x = get_first_offset(view_x, width); x < get_target().width; x += width)
                draw_untinted(texture, render::get_image_box(texture.image), x, y);
        }
    }

    void operator()(const DrawTile& call) const {
        draw_untinted(get_background(call.background),
                      {call.left, call.top, call.left + call.width - 1, call.top + call.height - 1},
                      call.x - renderer_->view_.x, call.y - renderer_->view_.y);
    }

    void operator()(const DrawSprite& call) const {
        const render::SpriteArt& sprite = art_->sprites.at(static_cast<std::size_t>(call.sprite));
        if (sprite.frames.empty() || try_copy_sprite(call, sprite) || !may_be_visible(call, sprite)) return;
        const Color color = art_->is_from_game ? call.color : render::get_hit_shape_color(call.object);
        make_rasterizer().draw_texture(
            sprite.frames[static_cast<std::size_t>(call.frame) % sprite.frames.size()],
            {call.x - renderer_->view_.x, call.y - renderer_->view_.y, sprite.origin_x, sprite.origin_y,
             call.x_scale, call.y_scale, call.angle},
            make_pixel(color, call.alpha));
    }

    void operator()(const DrawRectangle& call) const {
        const auto [view_x, view_y] = renderer_->view_;
        make_rasterizer().fill_box(
            {get_first_pixel(call.left - view_x), get_first_pixel(call.top - view_y),
             get_first_pixel(call.right - view_x), get_first_pixel(call.bottom - view_y)},
            make_pixel(call.color, call.alpha));
    }

    void operator()(const DrawCircle& call) const {
        make_rasterizer().fill_circle(call.x - renderer_->view_.x, call.y - renderer_->view_.y, call.radius,
                                      make_pixel(call.color, call.alpha));
    }

    void operator()(const DrawText& call) const {
        const std::vector<render::Texture>& glyphs =
            art_->fonts.at(static_cast<std::size_t>(call.font)).frames;
        const int cell_width = glyphs.front().image.width, cell_height = glyphs.front().image.height;
        const double left = call.x - renderer_->view_.x;
        render::TextureTransform cursor{left, call.y - renderer_->view_.y};
        for (char previous = 0; const char character : renderer_->art_.resolve_text(call.text)) {
            const bool is_escaped = std::exchange(previous, character) == '\\';
            if (character == '#' && is_escaped) cursor.x -= cell_width;
            if (character == '#' && !is_escaped) {
                cursor = {left, cursor.y + cell_height};
                continue;
            }
            if (const auto index = static_cast<std::uint8_t>(character - ' '); index < glyphs.size())
                make_rasterizer().draw_texture(glyphs[index], cursor, make_pixel(call.color, call.alpha));
            cursor.x += cell_width;
        }
    }

    void operator()(const DrawSurface& call) const {
        if (call.surface == renderer_->target_)
            throw std::invalid_argument("a surface cannot be drawn on itself");
        const Image& source = renderer_->get_surface(call.surface);
        make_rasterizer().draw_region(source, render::Transparency::translucent,
                                      render::get_image_box(source), 0, 0, identity_tint);
    }

private:
    /// Whether the first of `later_calls` that uses `surface` replaces all its pixels.
    bool is_overwritten(Surface surface, std::span<const DrawCall> later_calls) const {
        Surface target = renderer_->target_;
        BlendMode mode = renderer_->blend_mode_;
        for (const DrawCall& call : later_calls) {
            const auto* copy = std::get_if<DrawSurface>(&call);
            if (copy != nullptr && copy->surface == surface) return false;
            if (const auto* new_target = std::get_if<SetTarget>(&call)) {
                target = new_target->surface;
            } else if (const auto* new_mode = std::get_if<SetBlendMode>(&call)) {
                mode = new_mode->mode;
            } else if (target == surface && !std::holds_alternative<SetView>(call)) {
                if (copy != nullptr) return mode == BlendMode::replace;
                const auto* fill = std::get_if<DrawBackground>(&call);
                if (fill == nullptr) return std::holds_alternative<ClearTarget>(call);
                return fill->is_tiled && mode == BlendMode::normal &&
                       get_background(fill->background).transparency == render::Transparency::opaque;
            }
        }
        return false;
    }

    /// Draws the most common call, which has no transform and no tint, with only integer arithmetic. Returns
    /// false for any other call.
    bool try_copy_sprite(const DrawSprite& call, const render::SpriteArt& sprite) const {
        constexpr double max_position = 1 << 24;
        if (!art_->is_from_game || call.x_scale != 1 || call.y_scale != 1 || call.angle != 0 ||
            call.alpha != 1 || call.color != color_white ||
            !(std::fabs(call.x) + std::fabs(call.y) < max_position))
            return false;
        const int x = static_cast<int>(call.x), y = static_cast<int>(call.y);
        if (x != call.x || y != call.y) return false;
        const auto frame = static_cast<std::size_t>(call.frame);
        const render::Texture& texture = sprite.frames[frame == 0 ? 0 : frame % sprite.frames.size()];
        draw_untinted(texture, render::get_image_box(texture.image), x - sprite.origin_x - renderer_->view_.x,
                      y - sprite.origin_y - renderer_->view_.y);
        return true;
    }

    /// False only if `call` cannot reach the target. Most active instances are outside the view.
    bool may_be_visible(const DrawSprite& call, const render::SpriteArt& sprite) const {
        const Image& image = sprite.frames.front().image;
        const double reach = (image.width + std::abs(sprite.origin_x)) * std::fabs(call.x_scale) +
                             (image.height + std::abs(sprite.origin_y)) * std::fabs(call.y_scale) + 1;
        const double x = call.x - renderer_->view_.x, y = call.y - renderer_->view_.y;
        return std::min(x, y) > -reach && x < get_target().width + reach && y < get_target().height + reach;
    }

    Image& get_target() const {
        return renderer_->surfaces_.at(static_cast<std::size_t>(renderer_->target_));
    }
    /// Only the pause surface is drawn with its alpha channel.
    render::Rasterizer make_rasterizer() const {
        return {get_target(), renderer_->blend_mode_, renderer_->target_ != Surface::pause};
    }
    const render::Texture& get_background(Background background) const {
        return art_->backgrounds.at(static_cast<std::size_t>(background));
    }

    void draw_untinted(const render::Texture& texture, const gm::Box& source, int x, int y) const {
        make_rasterizer().draw_region(texture.image, texture.transparency, source, x, y, identity_tint);
    }

    Renderer* renderer_;
    const render::ArtData* art_;
};

Renderer::Renderer(Art art, int width, int height) : art_(std::move(art)) {
    constexpr int max_size = 4096;
    if (std::min(width, height) < 1 || std::max(width, height) > max_size)
        throw std::invalid_argument("a renderer's width and height must be from 1 to 4096");
    surfaces_.fill(Image{width, height, render::opaque_alpha});
}

void Renderer::execute(std::span<const DrawCall> calls) {
    const CallExecutor executor{*this};
    for (; !calls.empty(); calls = calls.subspan(1)) executor.execute_call(calls.front(), calls.subspan(1));
}

const Image& Renderer::render_frame(std::span<const DrawCall> calls) {
    static const std::array<DrawCall, 3> final_copy{
        SetBlendMode{BlendMode::replace}, DrawSurface{Surface::scene}, SetBlendMode{BlendMode::normal}};
    if (calls.size() < final_copy.size() || !std::ranges::equal(calls.last(final_copy.size()), final_copy)) {
        execute(calls);
        return get_frame();
    }
    // The scene is the frame, so its copy to the window is omitted. The earlier calls still see that copy in
    // `later_calls`, so they omit the writes that it overwrites.
    const CallExecutor executor{*this};
    for (; calls.size() > final_copy.size(); calls = calls.subspan(1))
        executor.execute_call(calls.front(), calls.subspan(1));
    blend_mode_ = BlendMode::normal;
    return get_surface(Surface::scene);
}

}  // namespace plumbline
