#include "fuzz/object_placer.hpp"

#include <algorithm>

#include "fuzz/object_pools.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {
namespace {

bool contains_tile(std::string_view tiles, char tile) { return tiles.contains(tile); }

}  // namespace

std::vector<Object> get_placeable_objects() {
    std::vector<Object> objects;
    for (std::size_t index = 0; index < object_count(); ++index) {
        const auto object = static_cast<Object>(index);
        if (support_for(object) == Support::modelled && name_of(object) != "oPlayer1")
            objects.push_back(object);
    }
    return objects;
}

void ObjectPlacer::add_tiles(std::string_view tiles, int max_type_count) {
    if (tiles.empty()) return;
    const int max_copy_count = grid_.get_width() * grid_.get_height() > 400 ? 5 : 2;
    for (int type_count = rng_.next_int(0, max_type_count); type_count > 0; --type_count) {
        const char tile = rng_.choose_element(tiles);
        for (int remaining = rng_.next_int(1, max_copy_count); remaining > 0; --remaining) add_tile(tile);
    }
}

void ObjectPlacer::place_tile_aligned(std::string_view name) {
    constexpr auto hanging = cast::make_name_array("oScarab", "oLamp", "oLampRed", "oBarrierEmitter",
                                                   "oCeilingTrap", "oDoor", "oBat");
    constexpr auto airborne =
        cast::make_name_array("oGhost", "oGiantSpider", "oBoulder", "oAlienEject", "oUFO");
    CellType cell_type = name == "oDeadFish" ? CellType::water : CellType::floor;
    if (std::ranges::contains(hanging, name)) cell_type = CellType::ceiling;
    if (std::ranges::contains(airborne, name)) cell_type = CellType::air;
    if (const auto cell = find_cell(cell_type)) place_object(name, *cell, 0, 0);
}

void ObjectPlacer::place_centered(std::string_view name) {
    const auto cell = rng_.next_bool(50) ? player_cell_ : find_cell(CellType::floor);
    if (cell) place_object(name, *cell, rng_.next_int(4, 12), 8);
}

void ObjectPlacer::place_at_player(std::string_view name) { place_object(name, player_cell_, 8, 8); }

void ObjectPlacer::place_door(std::string_view name) { place_object(name, player_cell_, 0, 0); }

void ObjectPlacer::place_altar() {
    const Cell left = player_cell_.offset_by(rng_.choose_element({-4, -3, -2, 1, 2, 3}), 0);
    place_object("oSacAltarLeft", left, 0, 0);
    place_object("oSacAltarRight", left, tile_size, 0);
    if (rng_.next_bool(70)) place_object("oKaliHead", left.offset_by(1, -4), 0, 0);
}

void ObjectPlacer::place_random_objects() {
    const std::vector<Object> objects = get_placeable_objects();
    const int radius = rng_.choose_element({1, 2, 4});
    std::vector<Cell> cells = grid_.find_cells(
        [&](Cell cell) { return cell.get_distance(player_cell_) <= radius && !grid_.is_ground(cell); });
    cells.push_back(player_cell_);
    for (int remaining = rng_.choose_element({1, 3, 6, 12, 20}); remaining > 0; --remaining) {
        const Object object = rng_.choose_element(objects);
        const Cell cell = rng_.choose_element(cells);
        // A solid in the player's cell would end the run on its first step.
        if (is_a(object, parse_object_name("oSolid")) && cell.get_distance(player_cell_) == 0) continue;
        const int max_offset = rng_.next_bool(50) ? 0 : tile_size - 1;
        const int x_offset = rng_.next_int(0, max_offset);
        place_object(name_of(object), cell, x_offset, rng_.next_int(0, max_offset));
    }
}

bool ObjectPlacer::has_cell_type(Cell cell, CellType cell_type) const {
    switch (cell_type) {
        case CellType::floor: return grid_.is_on_floor(cell);
        case CellType::ceiling: return grid_.is_under_ceiling(cell);
        case CellType::air: return grid_.is_empty(cell);
        case CellType::vine: return grid_.get_tile(cell) == 'v';
        case CellType::water: return grid_.get_tile(cell) == 'w';
        case CellType::open_water:
            return grid_.get_tile(cell) == 'w' && grid_.get_tile(cell.offset_by(3, 1)) == 'w';
    }
    return false;
}

std::optional<Cell> ObjectPlacer::find_cell(CellType cell_type) {
    const bool ignores_type = rng_.next_bool(10);
    const int radius = rng_.choose_element({3, 5, 8, level_columns});
    for (const int distance : {radius, level_columns}) {
        const std::vector<Cell> cells = grid_.find_cells([&](Cell cell) {
            if (cell.get_distance(player_cell_) > distance) return false;
            return ignores_type ? grid_.is_empty(cell) || grid_.get_tile(cell) == 'w'
                                : has_cell_type(cell, cell_type);
        });
        if (!cells.empty()) return rng_.choose_element(cells);
    }
    return std::nullopt;
}

void ObjectPlacer::add_tile(char tile) {
    const auto cell = find_cell(contains_tile("bsS", tile)   ? CellType::ceiling
                                : contains_tile("&Ud", tile) ? CellType::air
                                : tile == 'm'                ? CellType::vine
                                : tile == 'p'                ? CellType::water
                                : tile == '{'                ? CellType::open_water
                                                             : CellType::floor);
    if (!cell) return;
    if (tile == '{') clear_water_for_megamouth(*cell);
    if (tile == '[') grid_.set_tile_if_empty(cell->offset_by(0, -1), ']');
    const bool is_two_tiles_tall = contains_tile("YET", tile) && grid_.is_empty(cell->offset_by(0, -1));
    grid_.set_tile(cell->offset_by(0, is_two_tiles_tall ? -1 : 0), tile);
}

/// The Megamouth's tile creates its own 4 by 2 cells of water.
void ObjectPlacer::clear_water_for_megamouth(Cell corner) {
    for (int index = 0; index < 4 * 2; ++index) {
        const Cell cell = corner.offset_by(index % 4, index / 4);
        if (grid_.get_tile(cell) == 'w') grid_.set_tile(cell, TileGrid::empty_tile);
    }
}

void ObjectPlacer::place_object(std::string_view name, Cell cell, int right, int down) {
    placements_.push_back({parse_object_name(name), cell.get_left() + right, cell.get_top() + down});
}

}  // namespace plumbline::fuzz
