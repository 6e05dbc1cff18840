#include "env/band_splitter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline::env {
namespace {

/// Returns the number of rows by which the bands must start above the frame to align with the level's cells.
/// Most sprites are then in only one band.
int find_cell_offset(std::span<const DrawCall> calls) {
    for (const DrawCall& call : calls) {
        if (const auto* view = std::get_if<SetView>(&call))
            return (view->y % band_height + band_height) % band_height;
    }
    return 0;
}

}  // namespace

void BandSplitter::add_to_all_bands(const DrawCall& call) {
    for (Band& band : bands_) band.calls.push_back(call);
}

template <class Call>
void BandSplitter::add_to_rows(const Call& call, double top, double bottom) {
    const auto to_position = [&](double y) {
        return std::clamp((y - view_.y - bands_.front().top) / band_height, 0.0,
                          static_cast<double>(bands_.size()));
    };
    const double end = to_position(bottom);
    for (auto index = static_cast<int>(to_position(top)); index < end; ++index)
        bands_[static_cast<std::size_t>(index)].calls.emplace_back(call);
}

void BandSplitter::set_view(SetView view) {
    view_ = view;
    for (Band& band : bands_) band.calls.emplace_back(SetView{view.x, view.y + band.top});
}

void BandSplitter::add_sprite(const DrawSprite& call) {
    if (call.angle != 0 || call.y_scale != 1) return add_to_all_bands(call);
    std::optional<SpriteBounds>& bounds = sprite_bounds_[std::to_underlying(call.sprite)];
    if (!bounds) [[unlikely]] {
        const SpriteImages images = art_.copy_sprite(call.sprite);
        if (images.frames.empty()) return;
        const Image& image = images.frames.front();
        bounds = {-images.origin_y, image.height - images.origin_y,
                  std::max(std::abs(images.origin_x), std::abs(image.width - images.origin_x))};
    }
    constexpr double half_width = frame_width / 2.0;
    if (std::fabs(call.x - view_.x - half_width) > half_width + bounds->reach * std::fabs(call.x_scale) + 1)
        return;
    add_to_rows(call, call.y + bounds->top, call.y + bounds->bottom);
}

void BandSplitter::add_text(const DrawText& call) {
    constexpr double max_line_height = 16;
    const auto line_count = 1 + std::ranges::count(art_.resolve_text(call.text), '#');
    add_to_rows(call, call.y, call.y + static_cast<double>(line_count) * max_line_height);
}

std::span<const Band> BandSplitter::split_frame(std::span<const DrawCall> calls) {
    const int first_top = -find_cell_offset(calls);
    for (int top = first_top; Band& band : bands_) {
        band.top = std::exchange(top, top + band_height);
        band.calls.clear();
    }
    set_view({});
    for (const DrawCall& call : calls) {
        if (const auto* sprite = std::get_if<DrawSprite>(&call)) {
            add_sprite(*sprite);
        } else if (const auto* tile = std::get_if<DrawTile>(&call)) {
            add_to_rows(*tile, tile->y, tile->y + tile->height);
        } else if (const auto* text = std::get_if<DrawText>(&call)) {
            add_text(*text);
        } else if (const auto* view = std::get_if<SetView>(&call)) {
            set_view(*view);
        } else {
            add_to_all_bands(call);
            if (std::holds_alternative<SetTarget>(call)) set_view({});
        }
    }
    return std::span{bands_}.first(bands_.size() - (first_top == 0 ? 1 : 0));
}

}  // namespace plumbline::env
