// Reads the art from the game's executable.
#include <algorithm>
#include <stdexcept>

#include "core/custom_levels.hpp"
#include "levels/layouts/game_archive.hpp"
#include "render/art_data.hpp"

namespace plumbline {
namespace {

using engine::ByteReader;
using engine::GameArchive;

/// The game stores each pixel as blue, green, red and alpha.
render::Texture read_texture(ByteReader& bytes) {
    bytes.skip_words(1);  // The format version.
    const int width = bytes.read_int32(), height = bytes.read_int32();
    Image image{width, height};
    if (image.pixels.empty()) return {};
    ByteReader stored{bytes.read_blob()};
    for (std::uint32_t& pixel : image.pixels) {
        const std::uint32_t value = stored.read_uint32();
        pixel = (value & 0xFF00FF00U) | (value >> 16U & 0xFFU) | (value & 0xFFU) << 16U;
    }
    return render::Texture{std::move(image)};
}

render::SpriteArt read_sprite_art(std::string_view body) {
    ByteReader bytes{body};
    render::SpriteArt sprite{bytes.read_int32(), bytes.read_int32(), {}};
    for (int remaining = bytes.read_int32(); remaining > 0; --remaining)
        sprite.frames.push_back(read_texture(bytes));
    return sprite;
}

void read_sprites(const GameArchive& archive, render::ArtData& art) {
    art.sprites.resize(sprite_count());
    for (const auto& [name, body] : archive.read_sprites()) {
        if (name.empty()) continue;
        if (const std::optional<Sprite> sprite = sprite_named(name))
            art.sprites[static_cast<std::size_t>(*sprite)] = read_sprite_art(body);
        if (name == "sFont") art.fonts[static_cast<std::size_t>(Font::large)] = read_sprite_art(body);
        if (name == "sFontSmall") art.fonts[static_cast<std::size_t>(Font::small)] = read_sprite_art(body);
    }
}

void read_backgrounds(const GameArchive& archive, render::ArtData& art) {
    for (const auto& [name, body] : archive.read_backgrounds()) {
        const auto found = std::ranges::find(background_names, name);
        if (found == background_names.end()) continue;
        ByteReader bytes{body};
        art.backgrounds[static_cast<std::size_t>(found - background_names.begin())] = read_texture(bytes);
    }
}

void read_literals(const GameArchive& archive, render::ArtData& art) {
    for (const std::string& code : archive.read_all_code()) {
        for (const std::string_view literal : engine::extract_string_literals(code)) {
            // The game shows the internal names of some items in upper case.
            for (const std::string& text :
                 {std::string{literal}, engine::to_upper_ascii(std::string{literal})})
                art.literals.emplace(compute_text_digest(text), text);
        }
    }
}

}  // namespace

Art Art::read_game(const std::filesystem::path& executable) try {
    const GameArchive archive{engine::read_known_executable(executable)};
    auto data = std::make_shared<render::ArtData>();
    data->is_from_game = true;
    read_sprites(archive, *data);
    read_backgrounds(archive, *data);
    read_literals(archive, *data);
    return Art{std::move(data)};
} catch (const std::invalid_argument& error) {
    throw std::invalid_argument(executable.string() + ": " + error.what());
}

}  // namespace plumbline
