#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "plumbline/setup.hpp"

namespace plumbline::fuzz {

/// The side of a tile, in pixels. Cell (0, 0) is offset by one tile from the room's origin on each axis.
inline constexpr int tile_size = 16;

struct Cell {
    int x = 0, y = 0;

    /// Returns the cell that contains the pixel.
    static Cell from_pixel(double pixel_x, double pixel_y) {
        const auto tile = [](double pixel) { return static_cast<int>(std::floor(pixel / tile_size)) - 1; };
        return {tile(pixel_x), tile(pixel_y)};
    }

    Cell offset_by(int right, int down) const { return {x + right, y + down}; }
    int get_distance(Cell other) const { return std::max(std::abs(x - other.x), std::abs(y - other.y)); }

    double get_left() const { return (x + 1) * tile_size; }
    double get_top() const { return (y + 1) * tile_size; }
    Point get_center() const { return {get_left() + tile_size / 2.0, get_top() + tile_size / 2.0}; }
};

/// A level as a grid of editor tiles. Cells outside the grid read as rock and ignore writes.
class TileGrid {
public:
    static constexpr char empty_tile = '0', entrance_tile = '@';
    static constexpr std::string_view ground_tiles = "1234i";

    TileGrid(int width, int height)
        : rows_(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), empty_tile)) {}

    int get_width() const { return static_cast<int>(rows_.front().size()); }
    int get_height() const { return static_cast<int>(rows_.size()); }
    const std::vector<std::string>& get_rows() const { return rows_; }

    char get_tile(Cell cell) const {
        return contains(cell) ? rows_[to_index(cell.y)][to_index(cell.x)] : '1';
    }
    bool is_empty(Cell cell) const { return get_tile(cell) == empty_tile; }
    bool is_ground(Cell cell) const { return ground_tiles.contains(get_tile(cell)); }
    bool is_on_floor(Cell cell) const { return is_empty(cell) && is_ground(cell.offset_by(0, 1)); }
    bool is_under_ceiling(Cell cell) const { return is_empty(cell) && is_ground(cell.offset_by(0, -1)); }

    void set_tile(Cell cell, char tile) {
        if (contains(cell)) rows_[to_index(cell.y)][to_index(cell.x)] = tile;
    }
    void set_tile_if_empty(Cell cell, char tile) {
        if (is_empty(cell)) set_tile(cell, tile);
    }
    void fill_rectangle(Cell corner, int columns, int rows, char tile) {
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) set_tile(corner.offset_by(x, y), tile);
        }
    }

    template <typename Predicate>
    std::vector<Cell> find_cells(Predicate predicate) const {
        std::vector<Cell> cells;
        for (int y = 0; y < get_height(); ++y) {
            for (int x = 0; x < get_width(); ++x) {
                if (predicate(Cell{x, y})) cells.push_back({x, y});
            }
        }
        return cells;
    }

private:
    static std::size_t to_index(int coordinate) { return static_cast<std::size_t>(coordinate); }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < get_width() && cell.y >= 0 && cell.y < get_height();
    }

    std::vector<std::string> rows_;
};

}  // namespace plumbline::fuzz
