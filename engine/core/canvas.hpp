#pragma once

#include "gm/instance.hpp"
#include "plumbline/draw_calls.hpp"

namespace plumbline::engine {

inline constexpr Color color_red = 0x0000FF, color_yellow = 0x00FFFF;

/// Rounds each channel. Quirk: a channel above 255 carries into the next, which makes the light of an
/// explosion beside the player nearly black.
inline Color make_color(gm::Real red, gm::Real green, gm::Real blue) {
    return static_cast<Color>(round(red) + 256 * (round(green) + 256 * round(blue))) & color_white;
}

constexpr int get_cell_size(Font font) { return font == Font::large ? 16 : 8; }

/// Returns the distance from the left edge of a frame at which `text` is centred.
inline int get_centered_offset(Font font, const Text& text) {
    return (frame_width - static_cast<int>(text.compute_digest().length) * get_cell_size(font)) / 2;
}

/// Appends draw calls to a list. Unlike the runner, it has no current colour, alpha or font.
class Canvas {
public:
    explicit Canvas(DrawCalls& calls) : calls_(&calls) {}

    template <class Call>
    void add_call(Call&& call) {
        calls_->emplace_back(std::forward<Call>(call));
    }
    /// Attributes the later sprites to `object`.
    void set_object(Object object) { object_ = object; }

    /// Draws nothing for `sNone`. `frame` is rounded down, and wrapped into the sprite's frames.
    void draw_sprite(Sprite sprite, gm::Real frame, gm::Real x, gm::Real y);
    /// Like `draw_instance`, but rounds the frame to the nearest, as the runner does with an explicit frame.
    void draw_nearest_frame(const gm::Instance& instance) {
        draw_frame(instance, round(instance.frame), color_white, 1);
    }
    /// Draws the instance's nearest frame, mirrored about the middle of its cell, if `is_mirrored`.
    void draw_in_cell(const gm::Instance& instance, bool is_mirrored);
    /// Draws the instance's sprite and frame, with its mirroring, scale and rotation.
    void draw_instance(const gm::Instance& instance, Color color = color_white, gm::Real alpha = 1) {
        draw_frame(instance, instance.frame, color, alpha);
    }

    void draw_text(Font font, gm::Real x, gm::Real y, Text text, Color color = color_white,
                   gm::Real alpha = 1);
    /// Centres `text` in the 320 pixels to the right of `left`.
    void draw_centered_text(Font font, gm::Real left, gm::Real y, Text text, Color color = color_white);

    /// Draws `icon`, and `value` in the large font to its right.
    void draw_counter(Sprite icon, int x, int y, int value);

    /// Covers `scale` times 320 by 240 pixels from (`left`, `top`) with black.
    void fill_frame(gm::Real alpha, int left = 0, int top = 0, int scale = 1);

    /// Draws `surface` over the target with `mode`, and returns to the normal mode.
    void draw_surface(Surface surface, BlendMode mode);

private:
    void draw_frame(const gm::Instance& instance, gm::Real frame, Color color, gm::Real alpha);
    DrawSprite make_sprite_call(Sprite sprite, gm::Real frame, gm::Real x, gm::Real y) const;

    DrawCalls* calls_;
    Object object_{};
};

}  // namespace plumbline::engine
