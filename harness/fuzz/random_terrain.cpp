#include "fuzz/random_terrain.hpp"

#include <algorithm>
#include <utility>

namespace plumbline::fuzz {
namespace {

template <typename Predicate>
Cell pick_cell(const TileGrid& grid, RandomGenerator& rng, Predicate predicate) {
    const std::vector<Cell> cells = grid.find_cells(predicate);
    return cells.empty() ? Cell{1, 1} : rng.choose_element(cells);
}

Cell pick_floor_cell(const TileGrid& grid, RandomGenerator& rng) {
    return pick_cell(grid, rng, [&](Cell cell) { return grid.is_on_floor(cell); });
}

std::string_view get_ground_tiles(ScenarioKind kind) {
    if (kind == ScenarioKind::terrain) return "12";
    return kind == ScenarioKind::jungle ? "12224" : "1123344i";
}

/// Prefers small levels, in which objects interact sooner and the original game runs faster.
TileGrid make_empty_grid(ScenarioKind kind, RandomGenerator& rng) {
    if (rng.next_bool(kind == ScenarioKind::terrain || kind == ScenarioKind::jungle ? 45 : 75)) {
        const int width = rng.next_int(7, 16);
        return {width, rng.next_int(7, 13)};
    }
    const Cell size =
        rng.choose_element<Cell>({{22, 13}, {28, 18}, {40, 14}, {14, 32}, {40, 24}, {40, 32}, {40, 32}});
    return {size.x, size.y};
}

class TerrainGenerator {
public:
    TerrainGenerator(ScenarioKind kind, RandomGenerator& rng)
        : rng_(rng),
          is_basic_terrain_(kind == ScenarioKind::terrain),
          ground_tiles_(get_ground_tiles(kind)),
          grid_(make_empty_grid(kind, rng)),
          ground_tile_(rng.choose_element(ground_tiles_)),
          lava_percent_(is_basic_terrain_ ? 0 : rng.choose_element({0, 0, 0, 0, 30, 100})) {}

    TileGrid generate_grid() && {
        add_ground();
        if (grid_.get_height() >= 18 && rng_.next_bool(50)) add_floors();
        if (rng_.next_bool(90)) add_walls();
        add_random_count(4, &TerrainGenerator::add_pool);
        add_random_count(1, &TerrainGenerator::add_raised_basin);
        add_random_count(3, &TerrainGenerator::add_ledge);
        add_random_count(4, &TerrainGenerator::add_tree);
        add_random_count(3, &TerrainGenerator::add_vine);
        if (!is_basic_terrain_) add_random_count(2, &TerrainGenerator::add_ladder);
        if (rng_.next_bool(15)) add_random_count(8, &TerrainGenerator::add_random_tile);
        return std::move(grid_);
    }

private:
    /// Calls `add` a random number of times: at most `max_per_screen` per screen of level area.
    void add_random_count(int max_per_screen, void (TerrainGenerator::*add)()) {
        constexpr int screen_area = 20 * 15;
        const int area = std::clamp(grid_.get_width() * grid_.get_height(), screen_area / 2, screen_area * 2);
        for (int remaining = rng_.next_int(0, std::max(1, max_per_screen * area / screen_area));
             remaining > 0; --remaining)
            (this->*add)();
    }

    void add_ground() {
        const int max_surface_y = grid_.get_height() - 2,
                  min_surface_y = std::max(4, grid_.get_height() * 3 / 5);
        const int roughness = rng_.choose_element({0, 1, 1, 2, 3});
        int surface = rng_.next_int(min_surface_y, max_surface_y);
        for (int x = 0; x < grid_.get_width();) {
            const int segment_width = rng_.next_int(1, 6);
            grid_.fill_rectangle({x, surface}, segment_width, grid_.get_height() - surface, ground_tile_);
            x += segment_width;
            surface =
                std::clamp(surface + rng_.next_int(-roughness, roughness), min_surface_y, max_surface_y);
        }
    }

    /// Adds floors with vertical shafts, which cause long falls and vertical scrolling.
    void add_floors() {
        for (int y = rng_.next_int(4, 7); y < grid_.get_height() * 3 / 5; y += rng_.next_int(5, 9)) {
            const int thickness = rng_.next_int(1, 3);
            grid_.fill_rectangle({0, y}, grid_.get_width(), thickness, ground_tile_);
            for (int x = rng_.next_int(1, 8); x < grid_.get_width(); x += rng_.next_int(6, 14)) {
                grid_.fill_rectangle({x, y}, rng_.next_int(1, 4), thickness, TileGrid::empty_tile);
            }
        }
    }

    void add_walls() {
        grid_.fill_rectangle({0, 0}, grid_.get_width(), 1, ground_tile_);
        grid_.fill_rectangle({0, 0}, 1, grid_.get_height(), ground_tile_);
        grid_.fill_rectangle({grid_.get_width() - 1, 0}, 1, grid_.get_height(), ground_tile_);
    }

    /// Adds liquid enclosed by ground on three sides. `corner` is the liquid's top left cell.
    void add_basin(Cell corner, int max_width, int max_depth) {
        const int width = std::min(rng_.next_int(1, max_width), grid_.get_width() - 1 - corner.x);
        const int depth = std::min(rng_.next_int(1, max_depth), grid_.get_height() - 1 - corner.y);
        if (width < 1 || depth < 1) return;
        grid_.fill_rectangle(corner.offset_by(-1, 0), width + 2, depth + 1, ground_tile_);
        grid_.fill_rectangle(corner, width, depth, rng_.next_bool(lava_percent_) ? 'l' : 'w');
        for (int x = 0; x < width && depth > 1; ++x) {
            if (rng_.next_bool(15)) grid_.set_tile(corner.offset_by(x, depth - 1), ground_tile_);
        }
    }

    void add_pool() {
        add_basin(pick_floor_cell(grid_, rng_).offset_by(0, 1), std::min(9, grid_.get_width() / 2), 5);
    }

    /// Adds a basin above the floor, which drains when one of its walls is destroyed.
    void add_raised_basin() {
        const Cell floor = pick_floor_cell(grid_, rng_);
        add_basin({floor.x, std::max(2, floor.y - rng_.next_int(0, 4))}, 5, 3);
    }

    /// Adds a platform, a step, a pillar or a low ceiling.
    void add_ledge() {
        const Cell floor = pick_floor_cell(grid_, rng_);
        const Cell corner = floor.offset_by(0, -rng_.next_int(0, 4));
        const int width = rng_.next_int(1, 4);
        const char tile = rng_.next_bool(50) ? ground_tile_ : rng_.choose_element(ground_tiles_);
        grid_.fill_rectangle(corner, width, width == 1 ? rng_.next_int(1, 4) : 1, tile);
    }

    void add_tree() {
        Cell trunk = pick_floor_cell(grid_, rng_);
        for (int remaining = rng_.next_int(1, 5); remaining > 0 && grid_.is_empty(trunk.offset_by(0, -1));
             --remaining) {
            grid_.set_tile(trunk, '|');
            for (const int side : {-1, 1}) {
                if (rng_.next_bool(30)) grid_.set_tile_if_empty(trunk.offset_by(side, 0), 'q');
            }
            trunk = trunk.offset_by(0, -1);
        }
        grid_.set_tile(trunk, 'x');
        for (const int side : {-1, 1}) {
            if (rng_.next_bool(90)) grid_.set_tile_if_empty(trunk.offset_by(side, 0), ')');
        }
    }

    void add_vine() {
        Cell cell = pick_cell(grid_, rng_, [&](Cell candidate) { return grid_.is_empty(candidate); });
        char tile = rng_.choose_element({'t', 'v'});
        for (int remaining = rng_.next_int(3, 20); remaining > 0 && grid_.is_empty(cell); --remaining) {
            grid_.set_tile(cell, std::exchange(tile, 'v'));
            cell = cell.offset_by(0, 1);
        }
    }

    void add_ladder() {
        Cell cell = pick_floor_cell(grid_, rng_);
        for (int remaining = rng_.next_int(2, 8); remaining > 0 && grid_.is_empty(cell); --remaining) {
            grid_.set_tile(cell, remaining == 2 ? 'P' : 'L');
            cell = cell.offset_by(0, -1);
        }
    }

    /// Adds a tile that only the editor can produce, such as floating water or a branch without a tree.
    void add_random_tile() {
        const Cell cell = pick_cell(grid_, rng_, [](Cell) { return true; });
        grid_.set_tile(
            cell, rng_.choose_element(std::string_view(is_basic_terrain_ ? "012w|x)qvt" : "0124wl|x)qvtLP")));
    }

    RandomGenerator& rng_;
    bool is_basic_terrain_;  ///< If true, the level has no lava and no ladders.
    std::string_view ground_tiles_;
    TileGrid grid_;
    char ground_tile_;
    int lava_percent_;
};

}  // namespace

TileGrid generate_random_terrain(ScenarioKind kind, RandomGenerator& rng) {
    return TerrainGenerator(kind, rng).generate_grid();
}

Cell add_doors(TileGrid& grid, RandomGenerator& rng) {
    if (rng.next_bool(10)) grid.set_tile(pick_floor_cell(grid, rng), 'X');
    const bool is_airborne = rng.next_bool(10);
    const Cell entrance = pick_cell(
        grid, rng, [&](Cell cell) { return is_airborne ? grid.is_empty(cell) : grid.is_on_floor(cell); });
    grid.set_tile(entrance, TileGrid::entrance_tile);
    return entrance;
}

}  // namespace plumbline::fuzz
