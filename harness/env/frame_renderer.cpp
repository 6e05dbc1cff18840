#include "env/frame_renderer.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace plumbline::env {

const Art& load_art(const std::filesystem::path& game_path) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, Art> cache;
    const std::scoped_lock lock(mutex);
    if (!cache.contains(game_path))
        cache.emplace(game_path, game_path.empty() ? Art::get_hit_shapes() : Art::read_game(game_path));
    return cache.at(game_path);
}

void FrameRenderer::render_world(const World& world, std::span<std::uint8_t> output) {
    world.draw_state(calls_);
    for (const Band& band : splitter_.split_frame(calls_)) {
        const int first_row = std::max(band.top, 0), end_row = std::min(band.top + band_height, frame_height);
        const std::span pixels{renderer_.render_frame(band.calls).pixels};
        converter_.convert_rows(first_row,
                                pixels.subspan(static_cast<std::size_t>(first_row - band.top) * frame_width,
                                               static_cast<std::size_t>(end_row - first_row) * frame_width),
                                output);
    }
}

}  // namespace plumbline::env
