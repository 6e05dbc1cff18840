#include "levels/generation/population.hpp"

namespace plumbline::engine {
namespace {

/// Places the crate in the first free cell of: left of `entrance`, right of it, or its own cell.
void place_flare_crate(Game& game, const Instance& entrance) {
    const NeighbourQuery neighbours{game, entrance};
    const int column_offset =
        !neighbours.has_at(oSolid, -1, 0) ? -1 : static_cast<int>(!neighbours.has_at(oSolid, 1, 0));
    game.create_instance(oFlareCrate, entrance.x + column_offset * cell_size + 8, entrance.y + 8);
}

}  // namespace

void populate_level(GenerationContext& context) {
    context.rules.populate_level(context);
    if (!context.game.level.dark) return;
    context.game.for_each_in_creation_order(
        oEntrance, [&](const Instance& entrance) { place_flare_crate(context.game, entrance); });
}

}  // namespace plumbline::engine
