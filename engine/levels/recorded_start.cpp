#include "levels/recorded_start.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "levels/setup.hpp"
#include "levels/themes/themes.hpp"
#include "rules/items/item.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

constexpr std::array required_world_variables{
    "rng", "room_width", "room_height", "global.currLevel", "global.cemetary", "global.checkWater"};

std::string format_room_role_key(RoomCoordinates position) {
    return "global.roomPath[" + std::to_string(position.column) + "," + std::to_string(position.row) + "]";
}

void bind_level(LevelProperties& level, VariableBinder& variable) {
    variable("global.currLevel", level.number);
    variable("global.cemetary", level.graveyard);
    variable("global.darkLevel", level.dark);
    variable("global.blackMarket", level.black_market);
    for (int row = 0; row <= RoomMap::row_count; ++row) {
        for (int column = 0; column < RoomMap::column_count; ++column)
            variable(format_room_role_key({column, row}), level.rooms.at({column, row}));
    }
}

void bind_history(GeneratorState& history, VariableBinder& variable) {
    variable("global.madeUdjatEye", history.made_udjat_eye);
    variable("global.madeMarketEntrance", history.made_market_entrance);
    variable("global.madeBlackMarket", history.made_black_market);
    variable("global.madeMoai", history.made_moai);
    variable("global.hadDarkLevel", history.had_dark_level);
    variable("global.marketChance", history.market_odds);
    variable("global.genBlackMarket", history.market_is_next);
    variable("global.cityOfGold", history.city_of_gold);
    variable("global.lake", history.flooded);
    variable("darkAllowed", history.dark_allowed);
}

void bind_world(Game& game, VariableBinder variable) {
    std::int32_t rng = game.random.get_state();
    variable("rng", rng);
    game.random = Random{rng};
    variable("room_width", game.width);
    variable("room_height", game.height);
    variable("view_vborder", game.view.vertical_border);
    variable("global.checkWater", game.run.drain_state.check_pending);
    bind_level(game.level, variable);
    bind_history(game.run.generator_state, variable);
}

/// The Create event runs as usual, so a start stores only the values that the RNG and the generator decide.
void bind_instance(Game& game, Instance& instance, VariableBinder variable) {
    int depth = instance.depth;
    if (instance.object == oTree) variable("depth", depth);
    game.set_depth(instance, depth);
    if (const auto bind = get_event_table(instance.object).bind_variables) bind(instance, variable);
}

double get_required_variable(const Variables& variables, std::string_view name, std::string_view owner) {
    const auto found = variables.find(name);
    if (found != variables.end()) return found->second;
    throw std::invalid_argument(std::string{owner}.append(" of the recorded start has no ").append(name));
}

void restore_instance(Game& game, const RecordedInstance& recorded) {
    const double x = get_required_variable(recorded.variables, "x", name_of(recorded.object));
    const double y = get_required_variable(recorded.variables, "y", name_of(recorded.object));
    validate_position(recorded.object, x, y);
    if (recorded.sprite == sNone && get_properties(recorded.object).sprite != sNone) {
        throw std::invalid_argument(std::string{name_of(recorded.object)} +
                                    " of the recorded start has no sprite");
    }
    Instance& instance = game.create_instance(recorded.object, Real{x}, Real{y});
    game.set_sprite(instance, recorded.sprite);
    bind_instance(game, instance, VariableBinder::make_reader(recorded.variables));
}

void validate_restored_level(const Game& game) {
    if (game.width < View::width || game.width > max_room_width || game.height < View::height ||
        game.height > olmec_room_height || game.level.number < 1 || game.level.number > last_level) {
        throw std::invalid_argument(
            "room_width, room_height or global.currLevel of the recorded start is out of range");
    }
}

}  // namespace

RecordedStart capture_start(Game& game) {
    RecordedStart start;
    bind_world(game, VariableBinder::make_writer(start.world));
    std::vector<Handle> handles;
    game.for_each_existing([&](const Instance& instance) { handles.push_back(instance.get_handle()); });
    std::ranges::sort(handles, {}, &Handle::serial);
    for (const Handle handle : handles) {
        Instance& instance = *game.find_including_inactive(handle);
        if (&instance == game.get_player().item_slot.find_held(game))
            continue;  // The scenario's `holding` creates it.
        Variables variables{{"x", instance.x.to_double()}, {"y", instance.y.to_double()}};
        bind_instance(game, instance, VariableBinder::make_writer(variables));
        start.instances.push_back({instance.object, instance.sprite, std::move(variables)});
    }
    return start;
}

void restore_start(Game& game, const RecordedStart& start, const Setup& setup) {
    for (const std::string_view name : required_world_variables)
        get_required_variable(start.world, name, "the world");
    apply_setup(game, setup);
    bind_world(game, VariableBinder::make_reader(start.world));
    validate_restored_level(game);
    game.run.level = game.level.number;
    game.level.has_partial_start = !start.world.contains(format_room_role_key({}));
    if (game.level.has_partial_start)
        game.run.generator_state.flooded = game.height > RoomMap::row_count * room_height + 2 * border_width;
    game.level.flooded = game.run.generator_state.flooded;
    game.room = select_level_room(game.run);
    game.view.target = oPlayer1;
    game.add_controller(game.controllers.game, 0, 0);
    game.add_controller(game.controllers.level, 0, 0);
    game.has_scenery = false;
    game.level.city_of_gold = game.run.generator_state.city_of_gold;

    const Random rng_after_generation = game.random;
    game.is_restoring = true;
    for (const RecordedInstance& instance : start.instances) restore_instance(game, instance);
    if (!game.has_player()) throw std::invalid_argument("the recorded start has no oPlayer1");
    create_carried_items(game);
    game.is_restoring = false;
    game.random = rng_after_generation;
}

void check_partial_start_limits(Game& game) {
    const auto report_unmodelled = [](std::string_view feature) {
        throw_unmodelled(std::string{feature} +
                         ", of which this start holds too little; record the start again");
    };
    if (game.is_leaving_room() &&
        get_room_properties(game.get_next_room()).category == RoomCategory::transition)
        report_unmodelled("the next level");
    for (const Object object : {oShopkeeper, oDamsel, oSmashTrap, oScarab, oDice}) {
        game.for_each_instance(object, [&](const Instance& instance) {
            if (game.view.contains_instance(instance, 16, 4)) report_unmodelled(name_of(object));
        });
    }
    const Instance* held = game.get_player().item_slot.find_held(game);
    if (held != nullptr && (held->is_a(oGoldIdol) || get_item_cost(*held) > 0))
        report_unmodelled(name_of(held->object));
}

}  // namespace plumbline::engine
