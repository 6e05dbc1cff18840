#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "fuzz/tile_grid.hpp"
#include "plumbline/setup.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// Returns every object that a scenario may place.
std::vector<Object> get_placeable_objects();

/// Places tiles and objects in cells of a suitable type, usually near the player.
class ObjectPlacer {
public:
    ObjectPlacer(TileGrid& grid, Cell player, std::vector<Placement>& placed, RandomGenerator& rng)
        : grid_(grid), player_cell_(player), placements_(placed), rng_(rng) {}

    /// Adds several copies each of up to `max_type_count` of `tiles`. Few types per level make rare
    /// interactions more frequent.
    void add_tiles(std::string_view tiles, int max_type_count);

    /// Places an object whose position is the top left corner of its tile.
    void place_tile_aligned(std::string_view name);
    /// Places an object whose position is its center.
    void place_centered(std::string_view name);
    /// Places an object in the player's cell, where it can be picked up or opened immediately.
    void place_at_player(std::string_view name);
    void place_door(std::string_view name);
    /// Places a Kali altar beside the player.
    void place_altar();
    /// Places 1 to 20 objects near the player, chosen uniformly from `get_placeable_objects()`.
    void place_random_objects();

private:
    enum class CellType : std::uint8_t { floor, ceiling, air, vine, water, open_water };

    bool has_cell_type(Cell cell, CellType cell_type) const;
    std::optional<Cell> find_cell(CellType cell_type);
    void add_tile(char tile);
    void clear_water_for_megamouth(Cell corner);
    void place_object(std::string_view name, Cell cell, int right, int down);

    TileGrid& grid_;
    Cell player_cell_;
    std::vector<Placement>& placements_;
    RandomGenerator& rng_;
};

}  // namespace plumbline::fuzz
