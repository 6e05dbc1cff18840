#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "env/band_splitter.hpp"
#include "env/pixel_converter.hpp"
#include "plumbline/render.hpp"
#include "plumbline/world.hpp"

namespace plumbline::env {

/// Returns the art of the Spelunky.exe at `game_path`, which is read once, or the hit shapes for an empty
/// path. Throws like `Art::read_game`.
const Art& load_art(const std::filesystem::path& game_path);

/// Renders the current state of any world. It keeps its buffers between calls.
class FrameRenderer {
public:
    explicit FrameRenderer(const Art& art, PixelFormat format = {})
        : splitter_(art),
          renderer_(art, frame_width, band_height),
          converter_(format),
          has_game_art_(art.is_from_game()) {}

    bool has_game_art() const { return has_game_art_; }

    /// Overwrites `output`, which must have `PixelFormat::get_byte_count` bytes, with the view of `world`.
    void render_world(const World& world, std::span<std::uint8_t> output);

private:
    BandSplitter splitter_;
    Renderer renderer_;
    PixelConverter converter_;
    bool has_game_art_;
    DrawCalls calls_;
};

}  // namespace plumbline::env
