#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumbline/draw_calls.hpp"

namespace plumbline {

/// The notice that a file made from the game's art must carry.
inline constexpr std::string_view art_copyright_notice =
    "Spelunky Classic art: Copyright (c) 2008, 2009 Derek Yu and Mossmouth, LLC. Spelunky User License.";

/// Rows of pixels from the top. A pixel is 0xAABBGGRR, so its bytes are red, green, blue and alpha.
struct Image {
    int width = 0, height = 0;
    std::vector<std::uint32_t> pixels;

    Image() = default;
    Image(int image_width, int image_height, std::uint32_t fill = 0)
        : width(image_width),
          height(image_height),
          pixels(static_cast<std::size_t>(image_width) * static_cast<std::size_t>(image_height), fill) {}

    std::span<std::uint32_t> get_row(int y) {
        return std::span{pixels}.subspan(get_offset(y), get_offset(1));
    }
    std::span<const std::uint32_t> get_row(int y) const {
        return std::span{pixels}.subspan(get_offset(y), get_offset(1));
    }

    bool operator==(const Image&) const = default;

private:
    std::size_t get_offset(int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width);
    }
};

/// The frames of a sprite, which all have the same size and origin.
struct SpriteImages {
    int origin_x = 0, origin_y = 0;
    std::vector<Image> frames;
};

/// Returns a key that is ordered like the initial depth of `object`. The game draws greater depths first.
int get_depth_key(Object object);

namespace render {
struct ArtData;
}

/// The images and the text that draw calls name. It is immutable, and copies share their data.
class Art {
public:
    /// Reads the game's sprites, backgrounds, fonts and string literals from Spelunky.exe. Throws
    /// `std::invalid_argument` if the file cannot be read or is not Spelunky Classic 1.1.
    static Art read_game(const std::filesystem::path& executable);
    /// Returns art that needs no game. Each sprite is its hit shape, in a flat colour that depends on the
    /// object. It has no tiles, and its fonts have only digits.
    static Art get_hit_shapes();

    bool is_from_game() const;
    /// Returns the characters of `text`, with spaces for each literal that this art lacks.
    std::string resolve_text(const Text& text) const;
    /// Returns a copy of the frames of `sprite`. An absent sprite has none.
    SpriteImages copy_sprite(Sprite sprite) const;

private:
    friend class Renderer;
    explicit Art(std::shared_ptr<const render::ArtData> data) : data_(std::move(data)) {}

    std::shared_ptr<const render::ArtData> data_;
};

/// Turns draw calls into pixels in software. The result is the same on every processor.
///
/// Like the game, a renderer keeps its surfaces between steps: the frame of a step shows the room that the
/// previous step drew, and the pause screen shows the room that was drawn when the pause began.
class Renderer {
public:
    /// Every surface has `width` by `height` pixels, and is black.
    explicit Renderer(Art art, int width = frame_width, int height = frame_height);

    void execute(std::span<const DrawCall> calls);
    /// Executes the calls of `World::draw_state`, and returns the frame. It is faster than `execute`, but
    /// leaves the contents of the surfaces unspecified. The next call invalidates the result.
    const Image& render_frame(std::span<const DrawCall> calls);

    /// The contents of the window. Its alpha channel has no meaning.
    const Image& get_frame() const { return get_surface(Surface::window); }
    const Image& get_surface(Surface surface) const { return surfaces_[static_cast<std::size_t>(surface)]; }

private:
    class CallExecutor;

    Art art_;
    std::array<Image, surface_names.size()> surfaces_;
    Surface target_ = Surface::scene;
    SetView view_;
    BlendMode blend_mode_ = BlendMode::normal;
};

}  // namespace plumbline
