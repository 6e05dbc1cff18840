#include "compare/ascii_renderer.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <format>

#include "plumbline/catalogue.hpp"
#include "support/object_table.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr double tile_pixels = 16;

struct Glyph {
    char symbol = '.';
    int layer = 0;  ///< In each tile, the glyph with the highest layer is shown.
    Name object;
};

Glyph get_glyph(Name name) {
    const std::string_view text = name.get_text();
    const auto object = object_named(text);
    struct Style {
        std::optional<char> symbol;  ///< If absent, the object's editor tile or initial is used.
        int layer;
    };
    static const ObjectTable<Style> styles({{}, 3}, {{{{}, 4}, {"oEnemy", "oItem"}},
                                                     {{'#', 2}, {"oSolid"}},
                                                     {{'|', 2}, {"oTree"}},
                                                     {{'~', 1}, {"oWater"}},
                                                     {{'@', 5}, {"oPlayer1"}}});
    const auto [symbol, layer] = styles.get_by_name(text);
    if (symbol) return {*symbol, layer, name};

    for (const TileInfo& tile : editor_tiles()) {
        if (tile.object == object && tile.symbol != '@' && tile.symbol != '.')
            return {tile.symbol, layer, name};
    }
    const bool has_initial = text.size() > 1 && std::isalpha(static_cast<unsigned char>(text[1])) != 0;
    return {has_initial ? text[1] : '?', layer, name};
}

}  // namespace

std::optional<TileArea> find_instance_tile(const Record& instance) {
    double x = instance[fields::x].get_number();
    double y = instance[fields::y].get_number();
    const bool has_position = std::abs(x) < 1e6 && std::abs(y) < 1e6;  // False for NaN.
    if (!has_position) return std::nullopt;
    if (const auto sprite = sprite_named(instance[fields::sprite].get_name().get_text())) {
        const Extent box = extent_of(*sprite);
        x += (box.left + box.right) / 2.0;
        y += (box.top + box.bottom) / 2.0;
    }
    return TileArea{static_cast<int>(std::floor(x / tile_pixels)),
                    static_cast<int>(std::floor(y / tile_pixels)), 1, 1};
}

std::vector<std::string> AsciiRenderer::render_area(const TraceState& state, const TileArea& area) {
    std::vector glyphs(area.row_count, std::vector<Glyph>(area.column_count));
    for (const Record* instance : state.list_instances()) {
        const auto tile = find_instance_tile(*instance);
        if (!tile) continue;
        const int column = tile->left - area.left;
        const int row = tile->top - area.top;
        if (column < 0 || column >= area.column_count || row < 0 || row >= area.row_count) continue;
        if (const Glyph glyph = get_glyph(instance->get_object()); glyph.layer > glyphs[row][column].layer)
            glyphs[row][column] = glyph;
    }

    std::vector<std::string> rows;
    for (const auto& row : glyphs) {
        std::string& text = rows.emplace_back();
        for (const Glyph& glyph : row) {
            text += glyph.symbol;
            if (glyph.layer > 0) legend_[glyph.symbol].insert(glyph.object);
        }
    }
    return rows;
}

std::string AsciiRenderer::format_legend() const {
    std::vector<std::string> entries;
    for (const auto& [symbol, objects] : legend_) {
        std::string& entry = entries.emplace_back(1, symbol);
        for (const Name object : objects) entry.append(" ").append(object.get_text());
    }
    return std::format("{}", join_text(entries, ", "));
}

}  // namespace plumbline
