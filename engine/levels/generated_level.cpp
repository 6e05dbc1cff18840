// Top level of generation: the room's predefined instances, `scrInitLevel`, and `oLevel create`.
#include "levels/generated_level.hpp"

#include <stdexcept>

#include "levels/fixed_room.hpp"
#include "levels/generation/population.hpp"
#include "levels/generation/room_tiles.hpp"
#include "levels/setup.hpp"
#include "levels/themes/themes.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

Theme get_level_theme(const LevelProperties& level) {
    if (level.yeti_lair) return Theme::yeti_lair;
    if (level.get_area() == Area::mines) return Theme::mines;
    return Generate{.level = level.number, .black_market = level.black_market}.theme();
}

/// Builds a room at each origin in `rooms`, populates the level, and moves the player to the first entrance.
void build_level(Game& game, const Layouts& layouts, std::span<const RoomOrigin> rooms) {
    const LevelPlan plan = begin_level(game);
    const Theme theme = get_level_theme(game.level);
    GenerationContext context{game, layouts, theme, get_theme_rules(theme), plan};
    for (const RoomOrigin origin : rooms) build_room(context, RoomSelector{context, origin}.select_room());
    if (context.entrance == nullptr) context.entrance = game.find_first(oEntrance);
    if (context.entrance == nullptr) {
        throw std::invalid_argument(
            "the level has no entrance; put a 9, or a door marker 8, in its first room");
    }
    context.unique_features = roll_unique_features(game);
    populate_level(context);
    game.set_position(game.get_player<Instance>(), context.entrance->x + 8, context.entrance->y + 8);
    game.get_player().schedule_feature_messages(game);
    finish_level(game);
}

/// Creates the dark overlay at the bottom of the Ice Caves.
void create_abyss_overlay(Game& game) {
    for (int x = 0; x < game.width; x += cell_size)
        game.create_instance(oBlackBG, x, game.height - cell_size);
    for (int x = 0; x < game.width; x += cell_size)
        game.create_instance(oBlackFadeUp, x, game.height - 2 * cell_size);
}

void generate_grid_level(Game& game, const Layouts& layouts) {
    static constexpr auto origins = [] {
        std::array<RoomOrigin, std::size_t{RoomMap::column_count} * (RoomMap::row_count + 1)> all_origins{};
        for (int next = 0; RoomOrigin& origin : all_origins) {
            origin = {border_width + next % RoomMap::column_count * room_width,
                      border_width + next / RoomMap::column_count * room_height};
            ++next;
        }
        return all_origins;
    }();
    const bool flooded = game.run.generator_state.flooded;
    game.create_instance(oPlayer1, 24, 24);
    if (game.room == rLevel2) create_abyss_overlay(game);
    game.add_controller(game.controllers.game, game.room == rLevel2 ? 32 : 16, 0);
    game.add_controller(game.controllers.level, 0, 0);
    build_level(game, layouts,
                std::span{origins}.first(origins.size() - (flooded ? 0 : RoomMap::column_count)));
    create_carried_items(game);
}

void generate_olmec_level(Game& game, const Layouts& layouts) {
    game.view.vertical_border = 64;
    const std::vector<RoomInstance>& room = layouts.olmec_room();
    std::vector<RoomOrigin> origins;
    for (const RoomInstance& instance : room) {
        if (instance.object == "oRoom") origins.push_back({instance.x, instance.y});
    }
    create_room_instances(game, room, [&] { build_level(game, layouts, origins); });
}

}  // namespace

void generate_level(Game& game, const Layouts& layouts) {
    game.begin_room(select_level_room(game.run));
    game.program.is_level_started = true;
    game.level.number = game.run.level;
    game.level.get_area() == Area::lair ? generate_olmec_level(game, layouts)
                                        : generate_grid_level(game, layouts);
}

void generate_level(Game& game, const Generate& request, const Layouts& layouts, const Setup& setup) {
    if (request.level < 1 || request.level > last_level)
        throw std::invalid_argument("level must be 1 to 16, not " + std::to_string(request.level));
    if (request.level == last_level && request.flooded)
        throw std::invalid_argument("Olmec's Lair cannot be flooded");
    apply_setup(game, setup);
    game.run.level = request.level;
    game.run.generator_state = {.made_moai = request.after_moai,
                                .market_is_next = request.black_market,
                                .city_of_gold = request.city_of_gold,
                                .flooded = request.flooded,
                                .dark_allowed = request.dark_allowed};
    generate_level(game, layouts);
}

}  // namespace plumbline::engine
