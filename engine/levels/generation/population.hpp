#pragma once

#include "core/spawn_chance.hpp"
#include "levels/generation/generation_context.hpp"
#include "levels/neighbour_query.hpp"
#include "levels/scenery.hpp"
#include "rules/terrain/solid.hpp"

/// Places hidden doors, traps, treasure and enemies after the rooms are built (`scrEntityGen`).
namespace plumbline::engine {

void populate_level(GenerationContext& context);

// ---- Helpers for the themes

/// Calls `visit` for each solid outside shops, in creation order. Every solid first rolls for the theme's
/// `landmark`, if there is one.
template <class Visit>
void for_each_block_outside_shops(Game& game, std::optional<Background> landmark, Visit visit) {
    game.for_each_in_creation_order(oSolid, [&](Instance& block) {
        if (landmark) roll_landmark(game, block, *landmark);
        if (!game.level.is_in_shop(block.x, block.y)) visit(instance_cast<Solid>(block));
    });
}

/// Returns whether the cell above `block` is in the entrance room.
inline bool is_entrance_room_floor(const GenerationContext& context, const Instance& block) {
    return get_room_coordinates(block.x, block.y - cell_size) == context.plan.entrance;
}

/// Returns whether the cell above `block` has no solid.
inline bool is_floor(const Game& game, const Instance& block) {
    return !NeighbourQuery{game, block}.has_above(oSolid);
}

/// Returns whether the two cells below `block` have no solid and no water, so that an enemy can hang there.
inline bool is_high_ceiling(const Game& game, const Instance& block) {
    const NeighbourQuery neighbours{game, block};
    return !neighbours.has_below(oSolid) && !neighbours.has_below(oWater) &&
           !neighbours.has_at(oSolid, 0, 2) && !neighbours.has_at(oWater, 0, 2) &&
           block.y < game.height - 4 * cell_size;
}

inline Instance* roll_spawn_below(Game& game, const Instance& ceiling,
                                  std::initializer_list<SpawnChance> chances) {
    return spawn_first_success(game, ceiling.x, ceiling.y + cell_size, chances);
}
inline Instance* roll_spawn_above(Game& game, const Instance& ground,
                                  std::initializer_list<SpawnChance> chances) {
    return spawn_first_success(game, ground.x, ground.y - cell_size, chances);
}

/// The RNG call occurs under every high ceiling, even if the level is not dark.
inline SpawnChance make_scarab_chance(const Game& game) {
    return SpawnChance{oScarab, 40}.allow_if(game.level.dark);
}

/// Returns true with probability 1/`odds`, and decrements `odds`. Used for features that a level must
/// contain.
inline bool roll_with_rising_chance(Random& random, int& odds) {
    return random.roll_one_in(std::max(odds--, 1));
}

/// A hidden door cannot stand on the border or on the row below it.
inline bool is_deep_enough_for_door(const Instance& block) { return block.y > 2 * cell_size; }

}  // namespace plumbline::engine
