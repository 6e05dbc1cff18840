#include "core/canvas.hpp"

#include <algorithm>

#include "plumbline/senses.hpp"

namespace plumbline::engine {

using gm::Real;

namespace {

/// The runner clamps the alpha of shapes and text.
double clamp_alpha(Real alpha) { return std::clamp(alpha.to_double(), 0.0, 1.0); }

}  // namespace

DrawSprite Canvas::make_sprite_call(Sprite sprite, Real frame, Real x, Real y) const {
    const int frame_count = gm::get_properties(sprite).frame_count;
    return {.sprite = sprite,
            .frame = (floor(frame) % frame_count + frame_count) % frame_count,
            .x = x.to_double(),
            .y = y.to_double(),
            .object = object_};
}

void Canvas::draw_sprite(Sprite sprite, Real frame, Real x, Real y) {
    if (sprite != gm::sNone) add_call(make_sprite_call(sprite, frame, x, y));
}

void Canvas::draw_in_cell(const gm::Instance& instance, bool is_mirrored) {
    DrawSprite call = make_sprite_call(instance.sprite, round(instance.frame),
                                       is_mirrored ? instance.x + ground_cell_size : instance.x, instance.y);
    call.x_scale = is_mirrored ? -1 : 1;
    add_call(call);
}

void Canvas::draw_frame(const gm::Instance& instance, Real frame, Color color, Real alpha) {
    if (instance.sprite == gm::sNone) return;
    DrawSprite call = make_sprite_call(instance.sprite, frame, instance.x, instance.y);
    call.x_scale = instance.mirrored ? -1 : instance.x_scale;
    if (instance.rotated) call.angle = static_cast<const gm::ExtendedInstance&>(instance).angle.to_double();
    call.color = color;
    call.alpha = alpha.to_double();
    add_call(call);
}

void Canvas::draw_text(Font font, Real x, Real y, Text text, Color color, Real alpha) {
    add_call(DrawText{font, x.to_double(), y.to_double(), std::move(text), color, clamp_alpha(alpha)});
}

void Canvas::draw_centered_text(Font font, Real left, Real y, Text text, Color color) {
    const int offset = get_centered_offset(font, text);
    draw_text(font, left + offset, y, std::move(text), color);
}

void Canvas::draw_counter(Sprite icon, int x, int y, int value) {
    draw_sprite(icon, 0, x, y);
    draw_text(Font::large, x + get_cell_size(Font::large), y, Text::concatenate(value));
}

void Canvas::fill_frame(Real alpha, int left, int top, int scale) {
    const Real x = left, y = top;
    add_call(DrawRectangle{x.to_double(), y.to_double(), (x + Real{scale} * frame_width).to_double(),
                           (y + Real{scale} * frame_height).to_double(), color_black, clamp_alpha(alpha)});
}

void Canvas::draw_surface(Surface surface, BlendMode mode) {
    add_call(SetBlendMode{mode});
    add_call(DrawSurface{surface});
    add_call(SetBlendMode{BlendMode::normal});
}

}  // namespace plumbline::engine
