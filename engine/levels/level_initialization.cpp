#include "levels/level_initialization.hpp"

#include "levels/autotiling.hpp"
#include "levels/scenery.hpp"
#include "rules/shops/shopkeeper.hpp"
#include "rules/terrain/solid.hpp"
#include "rules/terrain/water.hpp"

namespace plumbline::engine {
namespace {

constexpr int last_border_column = 41;
constexpr int default_floor_row = 33, lake_floor_row = 41, lair_floor_row = 54;

struct BorderSpec {
    Object block_object;
    int last_row;
    bool has_floor = true;
};

BorderSpec get_border_spec(const LevelProperties& level) {
    if (level.get_area() == Area::lair) return {oTemple, lair_floor_row, false};
    if (level.get_area() == Area::ice_caves) return {oDark, 38, false};
    if (level.flooded) return {oLush, lake_floor_row};
    if (level.get_area() == Area::mines) return {oBrick, default_floor_row};
    return {level.get_area() == Area::jungle ? oLush : oTemple, default_floor_row};
}

/// The top and bottom rows extend one block past the right edge of the room.
void build_border(Game& game) {
    const BorderSpec border = get_border_spec(game.level);
    const bool is_gold = border.block_object == oTemple && game.run.generator_state.city_of_gold;
    const auto build = [&](int column, int row) {
        auto& block = game.create_instance<Solid>(border.block_object, column * cell_size, row * cell_size);
        if (!is_gold) game.set_sprite(block, get_properties(border.block_object).sprite);
        block.unbreakable = true;
    };
    for (int column = 0; column <= last_border_column + 1; ++column) {
        build(column, 0);
        if (column == 0 || column == last_border_column) {
            for (int row = 1; row <= border.last_row; ++row) build(column, row);
        } else if (border.has_floor) {
            build(column, border.last_row);
        }
    }
}

/// Builds a row of blocks below the room, outside the view.
void build_abyss_floor(Game& game) {
    constexpr int depth = 40 * cell_size;
    for (int column = 0; column <= last_border_column + 1; ++column)
        game.create_instance(oDark, column * cell_size, depth);
}

/// If the player is wanted or a murderer, creates a shopkeeper at each ordinary exit.
void spawn_exit_guards(Game& game) {
    if (!is_player_wanted(game)) return;
    game.for_each_in_creation_order(oExit, [&](const Instance& door) {
        const bool is_hidden_exit = door.object != oExit || game.has_instance_at(oMoaiInside, door.x, door.y);
        if (!is_hidden_exit)
            game.create_instance<Shopkeeper>(oShopkeeper, door.x, door.y).status = Status::patrolling;
    });
}

void remove_treasure_in_border(Game& game) {
    game.for_each_in_creation_order(oTreasure, [&](Instance& treasure) {
        if (!game.has_solid_at(treasure.x, treasure.y)) return;
        Instance* block = game.find_first_touching(oSolid, treasure, treasure.x, treasure.y);
        if (block != nullptr && instance_cast<Solid>(*block).unbreakable) game.destroy_instance(treasure);
    });
}

}  // namespace

LevelPlan begin_level(Game& game) {
    LevelProperties& level = game.level;
    level.number = game.run.level;
    level.flooded = game.run.generator_state.flooded;
    level.city_of_gold = game.run.generator_state.city_of_gold;
    if (level.number <= 1 ||
        (level.number < last_level && level.get_area() != get_level_area(level.number - 1)))
        game.run.generator_state.had_dark_level = false;

    build_border(game);
    if (level.get_area() == Area::ice_caves) build_abyss_floor(game);
    const LevelPlan plan = plan_level(game);
    level.graveyard = game.random.roll_one_in(10) && level.get_area() == Area::jungle;
    return plan;
}

UniqueFeatures roll_unique_features(Game& game) {
    LevelProperties& level = game.level;
    GeneratorState& history = game.run.generator_state;
    const bool may_be_dark = history.dark_allowed && !history.had_dark_level && level.number > 1 &&
                             level.get_area() != Area::ice_caves && level.get_area() != Area::lair;
    if (game.random.roll_one_in(12) && may_be_dark) {
        history.had_dark_level = true;
        level.dark = !level.black_market;
        game.lighting.darkness = level.dark ? 1 : 0;
    }
    UniqueFeatures features;
    features.udjat_eye = !history.made_udjat_eye && roll_feature_for_level(game, 2, 4);
    features.market_entrance = !history.made_market_entrance && roll_feature_for_level(game, 5, 7);
    return features;
}

void finish_level(Game& game) {
    // Blocks at or below this row have no bottom edge sprite. In the Ice Caves, the border extends below it.
    const int floor_row = game.level.get_area() == Area::lair ? lair_floor_row
                          : game.level.flooded                ? lake_floor_row
                                                              : default_floor_row;
    autotile_terrain(game, floor_row * cell_size);
    if (game.program.settings.high_graphics) add_wall_details(game);
    spawn_exit_guards(game);
    remove_treasure_in_border(game);
    propagate_water_surfaces(game);
}

void initialize_predefined_level(Game& game) {
    begin_level(game);
    roll_unique_features(game);
    finish_level(game);
}

}  // namespace plumbline::engine
