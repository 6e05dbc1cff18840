#include "catalogue/hit_shapes.hpp"

namespace plumbline::gm {
namespace {

#define SHAPES(sprite, ...) constexpr std::initializer_list<HitShape> shapes_##sprite{__VA_ARGS__};
#include "catalogue/hit_shapes.def"
#undef SHAPES

constexpr auto shapes_by_sprite = [] {
    std::array<std::span<const HitShape>, sprite_id_count> table{};
#define SHAPES(sprite, ...) table[static_cast<std::size_t>(sprite)] = shapes_##sprite;
#include "catalogue/hit_shapes.def"
#undef SHAPES
    return table;
}();

constexpr auto block_shape_flags = [] {
    std::array<bool, sprite_id_count> table{};
    for (std::size_t i = 0; i < sprite_id_count; ++i) {
        const SpriteProperties& sprite = sprite_properties[i];
        table[i] = shapes_by_sprite[i].empty() && sprite.left == 0 && sprite.top == 0 && sprite.right == 15 &&
                   sprite.bottom == 15;
    }
    return table;
}();

}  // namespace

bool is_block_shaped(Sprite sprite) { return block_shape_flags[static_cast<std::size_t>(sprite)]; }

std::span<const HitShape> get_hit_shapes(Sprite sprite) {
    return shapes_by_sprite[static_cast<std::size_t>(sprite)];
}

}  // namespace plumbline::gm
