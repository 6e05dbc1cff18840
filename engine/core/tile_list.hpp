#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "gm/binary_serializer.hpp"
#include "gm/box.hpp"
#include "plumbline/draw_calls.hpp"

namespace plumbline::engine {

/// The depths of the tiles that rules remove.
inline constexpr std::int16_t block_fringe_depth = 3, statue_face_depth = 99;

/// One cell of a background image that is divided into cells of equal size.
struct TileImage {
    Background background{};
    std::uint8_t width = 16, height = 16;
    std::uint8_t column = 0;
    std::uint16_t row = 0;

    constexpr TileImage select_cell(int cell_column, int cell_row = 0) const {
        return {background, width, height, static_cast<std::uint8_t>(cell_column),
                static_cast<std::uint16_t>(cell_row)};
    }
};

/// A piece of scenery. It is only drawn, and no rule reads it.
struct Tile {
    TileImage image;
    std::int16_t x = 0, y = 0, depth = 0;

    constexpr gm::Box get_box() const { return {x, y, x + image.width - 1, y + image.height - 1}; }
    constexpr DrawTile make_draw_call() const {
        return {image.background,
                image.column * image.width,
                image.row * image.height,
                image.width,
                image.height,
                x,
                y};
    }
};

/// The tiles of a room in drawing order: by descending depth, and then by time of creation.
class TileList {
public:
    std::span<const Tile> get_tiles() const { return tiles_; }

    void add_tile(TileImage image, gm::Real x, gm::Real y, std::int16_t depth) {
        tiles_.insert(
            std::ranges::upper_bound(tiles_, depth, std::greater{}, &Tile::depth),
            {image, static_cast<std::int16_t>(floor(x)), static_cast<std::int16_t>(floor(y)), depth});
    }

    /// Removes the first tile at `depth` that covers (`x`, `y`), if there is one.
    void remove_tile(std::int16_t depth, gm::Real x, gm::Real y) {
        const auto layer = std::ranges::equal_range(tiles_, depth, std::greater{}, &Tile::depth);
        const auto found = std::ranges::find_if(layer, [column = floor(x), row = floor(y)](const Tile& tile) {
            return tile.get_box().contains(column, row);
        });
        if (found != layer.end()) tiles_.erase(found);
    }

    void serialize(gm::BinarySerializer& serializer) { serializer(tiles_); }

private:
    std::vector<Tile> tiles_;
};

}  // namespace plumbline::engine
