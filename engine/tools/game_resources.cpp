#include "tools/game_resources.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace plumbline::tools {
namespace {

using engine::ByteReader;
using Resource = engine::GameArchive::Resource;

Mask read_mask(ByteReader& bytes, int origin_x, int origin_y) {
    bytes.skip_words(1);  // The format version.
    const int width = bytes.read_int32(), height = bytes.read_int32();
    const int left = bytes.read_int32(), right = bytes.read_int32(), bottom = bytes.read_int32(),
              top = bytes.read_int32();
    Mask mask{left - origin_x, top - origin_y, right - origin_x, bottom - origin_y, {}};
    bool filled = true;
    for (int y = 0; y < height; ++y) {
        std::uint64_t row = 0;
        for (int x = 0; x < width; ++x) {
            const bool set = bytes.read_uint32() != 0;
            if (y < top || y > bottom || x < left || x > right) continue;
            filled = filled && set;
            if (set && x - left < std::numeric_limits<std::uint64_t>::digits)
                row |= std::uint64_t{1} << (x - left);
        }
        if (y >= top && y <= bottom) mask.rows.push_back(row);
    }
    // A shape that is wider than a row mask belongs to a background, which no rule tests by its pixels.
    if (filled || right - left >= std::numeric_limits<std::uint64_t>::digits) mask.rows.clear();
    return mask;
}

std::string get_resource_name(const std::vector<Resource>& resources, int number, const char* none) {
    const auto index = static_cast<std::size_t>(number);
    return index < resources.size() && !resources[index].name.empty() ? resources[index].name : none;
}

}  // namespace

GameResources::GameResources(const engine::GameArchive& archive) {
    const std::vector<Resource> sprites = archive.read_sprites(), objects = archive.read_objects();
    for (const auto& [name, body] : sprites) packed_sprites_[name] = body;
    for (const auto& [name, body] : objects) {
        if (name.empty()) continue;
        ByteReader bytes{body};
        const int sprite = bytes.read_int32();
        bytes.skip_words(2);  // The solid and visible flags.
        const int depth = bytes.read_int32();
        bytes.skip_words(1);  // The persistent flag.
        objects_.push_back({name, get_resource_name(objects, bytes.read_int32(), "oNone"),
                            get_resource_name(sprites, sprite, "sNone"), depth});
    }
}

GameSprite GameResources::read_sprite(const std::string& name) const {
    ByteReader bytes{packed_sprites_.at(name)};
    const int origin_x = bytes.read_int32(), origin_y = bytes.read_int32();
    GameSprite sprite;
    sprite.frame_count = bytes.read_int32();
    for (int frame = 0; frame < sprite.frame_count; ++frame) {
        bytes.skip_words(1);  // The format version.
        sprite.width = bytes.read_int32();
        sprite.height = bytes.read_int32();
        bytes.read_blob();  // The pixel data.
    }
    const int masks = bytes.read_uint32() != 0 ? sprite.frame_count : 1;
    for (int i = 0; i < masks; ++i) sprite.masks.push_back(read_mask(bytes, origin_x, origin_y));
    if (std::ranges::count(sprite.masks, sprite.masks.front()) == masks) sprite.masks.resize(1);
    return sprite;
}

}  // namespace plumbline::tools
