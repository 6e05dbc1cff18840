// The art that is used without the game.
#include "catalogue/hit_shapes.hpp"
#include "catalogue/object_set.hpp"
#include "render/art_data.hpp"

namespace plumbline {
namespace {

constexpr std::uint32_t opaque_white = 0xFFFFFFFF;

/// The texture covers the sprite's bounding box.
render::Texture make_shape_texture(const gm::SpriteProperties& box, const gm::HitShape& shape) {
    Image image{box.right - box.left + 1, box.bottom - box.top + 1};
    for (int y = shape.top; y <= shape.bottom; ++y) {
        for (int x = shape.left; x <= shape.right; ++x) {
            if (shape.rows.size() == 0 || (shape.rows.begin()[y - shape.top] >> (x - shape.left) & 1U) != 0)
                image.get_row(y - box.top)[static_cast<std::size_t>(x - box.left)] = opaque_white;
        }
    }
    return render::Texture{std::move(image)};
}

render::SpriteArt make_shape_sprite(Sprite sprite) {
    const gm::SpriteProperties& box = gm::get_properties(sprite);
    render::SpriteArt art{-box.left, -box.top, {}};
    if (box.right < box.left || box.bottom < box.top) return art;
    for (const gm::HitShape& shape : gm::get_hit_shapes(sprite))
        art.frames.push_back(make_shape_texture(box, shape));
    if (art.frames.empty())
        art.frames.push_back(make_shape_texture(box, {box.left, box.top, box.right, box.bottom}));
    return art;
}

render::SpriteArt make_digit_font(int cell_size) {
    // Each octal digit is one row of three pixels, from the top.
    constexpr std::array<unsigned, 10> digit_patterns{075557, 026227, 071747, 071317, 055711,
                                                      074717, 074757, 071111, 075757, 075717};
    constexpr int column_count = 3, row_count = 5;
    const int scale = cell_size / 8;
    render::SpriteArt font;
    font.frames.resize('0' - ' ', render::Texture{Image{cell_size, cell_size}});
    for (const unsigned pattern : digit_patterns) {
        Image glyph{cell_size, cell_size};
        for (int y = 0; y < row_count * scale; ++y) {
            for (int x = 0; x < column_count * scale; ++x) {
                const int bit = column_count * (row_count - y / scale) - 1 - x / scale;
                if ((pattern >> bit & 1U) != 0)
                    glyph.get_row(y + scale).subspan(static_cast<std::size_t>(x))[2] = opaque_white;
            }
        }
        font.frames.emplace_back(std::move(glyph));
    }
    return font;
}

}  // namespace

Color render::get_hit_shape_color(Object object) {
    using enum Object;
    struct FamilyColor {
        gm::ObjectSet objects;
        Color color;
    };
    // The first row that contains the object applies.
    static constexpr auto family_colors = std::to_array<FamilyColor>({
        {gm::get_families({oPlayer1, oWhip, oWhipPre}), 0xFFFFFF},
        {gm::get_families({oDamsel}), 0xB08FFF},
        {gm::get_families({oShopkeeper}), 0x9FBF3F},
        {gm::get_families({oEnemy}), 0x4040FF},
        {gm::get_families({oTreasure}), 0x3DD8FF},
        {gm::get_families({oItem}), 0xD0D66F},
        {gm::get_families({oLava, oExplosion}), 0x1E57E2},
        {gm::get_families({oWater}), 0xA85F2F},
        {gm::get_families({oLadder, oPlatform}), 0x3C8A4F},
        {gm::get_families({oExit, oXStart}), 0x7AE058},
        {gm::get_families({oSpikes, oWeb}), 0xC0D2D9},
        {gm::get_families({oMoveableSolid, oMovingSolid}), 0x88949A},
        {gm::get_families({oSolid}), 0x38567A},
    });
    for (const auto& [objects, color] : family_colors) {
        if (objects.contains(object)) return color;
    }
    return 0x68545A;
}

Art Art::get_hit_shapes() {
    static const Art art = [] {
        auto data = std::make_shared<render::ArtData>();
        for (std::size_t index = 0; index < sprite_count(); ++index)
            data->sprites.push_back(make_shape_sprite(static_cast<Sprite>(index)));
        data->fonts = {make_digit_font(16), make_digit_font(8)};
        return Art{std::move(data)};
    }();
    return art;
}

}  // namespace plumbline
