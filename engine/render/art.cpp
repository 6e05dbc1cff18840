#include <algorithm>

#include "catalogue/objects.hpp"
#include "render/art_data.hpp"

namespace plumbline {

render::Texture::Texture(Image source) : image(std::move(source)) {
    const auto is_opaque = [](std::uint32_t pixel) { return pixel >> 24U == 0xFF; };
    const auto is_masked = [&](std::uint32_t pixel) { return is_opaque(pixel) || pixel >> 24U == 0; };
    if (std::ranges::all_of(image.pixels, is_opaque)) {
        transparency = Transparency::opaque;
    } else if (!std::ranges::all_of(image.pixels, is_masked)) {
        transparency = Transparency::translucent;
    }
}

int get_depth_key(Object object) { return gm::get_properties(object).depth; }

bool Art::is_from_game() const { return data_->is_from_game; }

SpriteImages Art::copy_sprite(Sprite sprite) const {
    const render::SpriteArt& art = data_->sprites.at(static_cast<std::size_t>(sprite));
    SpriteImages images{art.origin_x, art.origin_y, {}};
    for (const render::Texture& frame : art.frames) images.frames.push_back(frame.image);
    return images;
}

std::string Art::resolve_text(const Text& text) const {
    std::string characters;
    for (const Text::Part& part : text.get_parts()) {
        if (const auto* supplied = std::get_if<std::string>(&part)) {
            characters += *supplied;
        } else if (const auto literal = data_->literals.find(std::get<TextDigest>(part));
                   literal != data_->literals.end()) {
            characters += literal->second;
        } else {
            characters.append(std::get<TextDigest>(part).length, ' ');
        }
    }
    return characters;
}

}  // namespace plumbline
