#include "fuzz/custom_level.hpp"

#include <algorithm>

#include "fuzz/object_placer.hpp"
#include "fuzz/object_pools.hpp"
#include "fuzz/random_terrain.hpp"

namespace plumbline::fuzz {
namespace {

std::string filter_allowed_tiles(std::string_view tiles, const ScenarioConstraints& constraints) {
    std::string allowed_tiles;
    std::ranges::copy_if(tiles, std::back_inserter(allowed_tiles),
                         [&](char tile) { return constraints.allows_tile(tile); });
    return allowed_tiles;
}

void add_tile_set(ObjectPlacer& placer, const cast::TileSet& tiles, const ScenarioConstraints& constraints) {
    placer.add_tiles(filter_allowed_tiles(tiles.fixtures, constraints), 2);
    placer.add_tiles(filter_allowed_tiles(tiles.creatures, constraints), 3);
    placer.add_tiles(filter_allowed_tiles(tiles.creatures, constraints), 2);
    placer.add_tiles(filter_allowed_tiles(tiles.items, constraints), 4);
}

/// Replaces disallowed ground with allowed ground, which preserves the level's shape, and removes other
/// disallowed tiles.
void replace_disallowed_tiles(TileGrid& grid, const ScenarioConstraints& constraints) {
    const std::string grounds = filter_allowed_tiles(TileGrid::ground_tiles, constraints);
    for (const Cell cell : grid.find_cells(
             [&](Cell candidate) { return !constraints.allows_tile(grid.get_tile(candidate)); })) {
        if (grid.get_tile(cell) == TileGrid::entrance_tile) continue;
        grid.set_tile(cell,
                      grid.is_ground(cell) && !grounds.empty() ? grounds.front() : TileGrid::empty_tile);
    }
}

InputProfile place_jungle_objects(ObjectPlacer& placer, RandomGenerator& rng) {
    while (rng.next_bool(30)) placer.place_tile_aligned(rng.choose_element(cast::jungle_tile_aligned));
    while (rng.next_bool(35)) placer.place_centered(rng.choose_element(cast::jungle_loot));
    if (rng.next_bool(25)) placer.place_at_player(rng.choose_element(cast::throwable_items));
    return {};
}

InputProfile place_objects(ObjectPlacer& placer, RandomGenerator& rng) {
    for (int remaining = rng.next_int(1, 2); remaining > 0; --remaining)
        placer.place_tile_aligned(rng.choose_element(cast::tile_aligned));
    for (int remaining = rng.next_int(0, 3); remaining > 0; --remaining)
        placer.place_tile_aligned(rng.choose_element(cast::structures));
    while (rng.next_bool(50)) placer.place_centered(rng.choose_element(cast::rare_items));
    if (rng.next_bool(15)) placer.place_altar();
    placer.place_at_player(rng.choose_element(cast::rare_items));
    return {{rng.choose_element({Move::pick_up, Move::pick_up, Move::carry, Move::open})},
            {Move::carry, Move::throw_bomb}};
}

InputProfile place_weapons(ObjectPlacer& placer, RandomGenerator& rng) {
    placer.place_at_player(rng.choose_element(cast::weapons));
    while (rng.next_bool(30)) placer.place_centered(rng.choose_element(cast::weapons));
    for (int remaining = rng.next_int(0, 2); remaining > 0; --remaining)
        placer.place_tile_aligned(rng.choose_element(cast::enemies));
    while (rng.next_bool(25)) placer.place_tile_aligned(rng.choose_element(cast::tile_aligned));
    return {{Move::pick_up}, {Move::use_held_item, Move::use_held_item, Move::use_held_item}};
}

InputProfile place_objects_for_kind(ScenarioKind kind, ObjectPlacer& placer, RandomGenerator& rng) {
    if (kind == ScenarioKind::jungle) return place_jungle_objects(placer, rng);
    if (kind == ScenarioKind::objects) return place_objects(placer, rng);
    if (kind == ScenarioKind::weapons) return place_weapons(placer, rng);
    if (kind == ScenarioKind::placed) {
        placer.place_random_objects();
        return {{}, {Move::back_and_forth, Move::carry, Move::whip}};
    }
    return {};
}

}  // namespace

InputProfile generate_custom_level(Scenario& scenario, ScenarioKind kind,
                                   const ScenarioConstraints& constraints, RandomGenerator& rng) {
    TileGrid grid = generate_random_terrain(kind, rng);
    ObjectPlacer placer(grid, add_doors(grid, rng), scenario.setup.place, rng);
    if (kind != ScenarioKind::terrain)
        add_tile_set(placer, kind == ScenarioKind::jungle ? cast::jungle_tiles : cast::all_tiles,
                     constraints);
    InputProfile profile = constraints.tiles ? InputProfile() : place_objects_for_kind(kind, placer, rng);
    replace_disallowed_tiles(grid, constraints);
    scenario.level = grid.get_rows();
    return profile;
}

}  // namespace plumbline::fuzz
