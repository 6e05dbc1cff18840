#pragma once

#include "levels/generation/room_tiles.hpp"

/// The tiles that the Jungle and the Black Market share.
namespace plumbline::engine::tiles {

template <Object TileObject>
void build_in_water(const TileCell& cell) {
    cell.create_instance(oWaterSwim);
    cell.create_instance(TileObject);
}

/// Appends the tiles that are tested after the terrain and ladder tiles.
constexpr TileTable add_jungle_tiles(const TileTable& table) {
    return add_shop_tiles(table.with_tiles({
        {'3', build_random_variant<oLush, oWaterSwim>, TileRequirement::no_solid},
        {'L', build_object<oVine>},
        {'P', build_object<oVineTop>},
        {'7', build_object<oSpikes>, {}, 3},
        {'s', build_object<oSpikes>},
        {'4', build_object<oPushBlock>},
        {'9', build_door},
        {'T', build_tree},
        {'w', build_object<oWaterSwim>},
        {'c', build_object<oChest>},
        {'d', build_in_water<oChest>},
        {'p', build_after_rng_call<build_object<oFakeBones>>},  // Quirk: the roll between bones and a jar
                                                                // always gives bones.
        {'.', build_shop_wall, TileRequirement::no_solid},
        {'b', build_shop_block<oBrickSmooth, sLushSmooth>},
        {'i', build_shop_item, TileRequirement::shop},
    }));
}

inline constexpr TileTable jungle_terrain_tiles{{'1', build_object<oLush>, TileRequirement::no_solid},
                                                {'2', build_object<oLush>, TileRequirement::no_solid, 2}};

}  // namespace plumbline::engine::tiles
