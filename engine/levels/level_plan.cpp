#include "levels/level_plan.hpp"

#include <array>

namespace plumbline::engine {
namespace planning {
namespace {

using enum RoomRole;

constexpr int last_column = RoomMap::column_count - 1;
constexpr int last_row = RoomMap::row_count - 1;

LevelPlan plan_black_market(RoomMap& rooms) {
    constexpr std::array<std::array<RoomRole, RoomMap::column_count>, RoomMap::row_count> roles{{
        {drop, shop_open_right, shop_open_right, drop},
        {drop, shop_open_right, shop_open_right, drop},
        {drop, shop_open_right, shop_open_left, shop_open_right},
        {landing, corridor, corridor, landing},
    }};
    RoomCoordinates position;
    for (const auto& row : roles) {
        for (const RoomRole role : row) rooms.at({position.column++, position.row}) = role;
        position = {0, position.row + 1};
    }
    return {.entrance = {0, 0}, .exit = {last_column, last_row}};
}

int pick_other_column(Random& random, int candidate, int excluded_column) {
    while (candidate == excluded_column) candidate = random.next_int(0, last_column);
    return candidate;
}

void mark_pit_rooms(RoomMap& rooms, int column, int top, int bottom) {
    for (int row = top; row <= bottom; ++row) {
        rooms.at({column, row}) = row == top ? pit_top : row == bottom ? pit_bottom : pit_middle;
    }
}

enum class PathDirection : std::int8_t { left = -1, down = 0, right = 1, none = 2 };

PathDirection roll_direction(Random& random, int column) {
    using enum PathDirection;
    if (column == 0) return random.pick_element(std::array{right, right, down});
    if (column == last_column) return random.pick_element(std::array{down, left, left});
    return random.pick_element(std::array{left, left, right, right, down});
}

/// If the rolled side is occupied, tries the opposite side, and then down. At the edge of the level there is
/// no opposite side, and the path does not move in this iteration.
PathDirection choose_direction(Random& random, const RoomMap& rooms, RoomCoordinates position) {
    const PathDirection rolled = roll_direction(random, position.column);
    const int column_offset = static_cast<int>(rolled);
    if (rolled == PathDirection::down || rooms.at({position.column + column_offset, position.row}) == side)
        return rolled;
    const int opposite_column = position.column - column_offset;
    if (opposite_column < 0 || opposite_column > last_column) return PathDirection::none;
    return rooms.at({opposite_column, position.row}) == side ? static_cast<PathDirection>(-column_offset)
                                                             : PathDirection::down;
}

/// Returns the position of the last room.
RoomCoordinates generate_path(Random& random, RoomMap& rooms, RoomCoordinates position) {
    while (true) {
        const PathDirection direction = choose_direction(random, rooms, position);
        if (direction != PathDirection::down) {
            if (direction != PathDirection::none) position.column += static_cast<int>(direction);
            rooms.at(position) = corridor;
        } else if (position.row < last_row) {
            rooms.at(position) = drop;
            ++position.row;
            rooms.at(position) = landing;
        } else {
            return position;
        }
    }
}

/// A snake pit needs three vertically adjacent side rooms, and includes a fourth if there is one.
bool roll_for_snake_pit(Random& random, RoomMap& rooms) {
    for (int top = 0; top + 2 <= last_row; ++top) {
        for (int column = 0; column <= last_column; ++column) {
            int bottom = top - 1;
            while (bottom < last_row && rooms.at({column, bottom + 1}) == side) ++bottom;
            if (!random.roll_one_in(8) || bottom < top + 2) continue;
            mark_pit_rooms(rooms, column, top, bottom);
            return true;
        }
    }
    return false;
}

void mark_lake_rooms(Random& random, RoomMap& rooms, RoomCoordinates exit) {
    for (int column = 0; column <= last_column; ++column) {
        rooms.at({column, last_row}) = lake_surface;
        rooms.at({column, last_row + 1}) = lake_bed;
    }
    const int column = pick_other_column(random, random.next_int(0, last_column), exit.column);
    rooms.at({column, last_row + 1}) = megamouth_lair;
}

/// Picks a room in one of the two middle rows, whether or not it is on the path.
RoomCoordinates pick_middle_room(Random& random, int max_column) {
    const int column = random.next_int(0, max_column);
    return {column, random.next_int(1, 2)};
}

void mark_mothership_rooms(Random& random, RoomMap& rooms) {
    const auto [front_column, row] = pick_middle_room(random, last_column - 1);
    for (int column = front_column; column <= last_column; ++column) {
        rooms.at({column, row}) = column == front_column  ? ship_front
                                  : column == last_column ? ship_back
                                                          : ship_middle;
    }
}

/// The mothership and the yeti lair occur only after the moai's level, but their RNG calls occur in every
/// area.
void roll_for_ice_features(Game& game) {
    const bool is_ice_caves = game.level.get_area() == Area::ice_caves;
    bool& made_moai = game.run.generator_state.made_moai;
    if (is_ice_caves && !made_moai) {
        game.level.moai = made_moai = roll_feature_for_level(game, 9, 12);
        if (made_moai) game.level.rooms.at(pick_middle_room(game.random, last_column)) = monument;
    } else if (game.random.roll_one_in(10) && is_ice_caves) {
        game.level.mothership = true;
        mark_mothership_rooms(game.random, game.level.rooms);
    } else {
        game.level.yeti_lair = game.random.roll_one_in(6) && is_ice_caves;
    }
}

/// Converts a side room that has the path on its right or, in the last column, on its left.
void place_shop(Random& random, RoomMap& rooms) {
    std::array<RoomCoordinates, std::size_t{RoomMap::column_count} * RoomMap::row_count> candidates{};
    int candidate_count = 0;
    for (int row = 0; row <= last_row; ++row) {
        for (int column = 0; column <= last_column; ++column) {
            const RoomRole neighbour = rooms.at({column < last_column ? column + 1 : column - 1, row});
            if (rooms.at({column, row}) == side && (neighbour == corridor || neighbour == drop)) {
                candidates[static_cast<std::size_t>(candidate_count++)] = {column, row};
            }
        }
    }
    if (candidate_count == 0) return;
    const RoomCoordinates shop_position =
        candidates[static_cast<std::size_t>(random.next_int(0, candidate_count - 1))];
    rooms.at(shop_position) = shop_position.column < last_column ? shop_open_right : shop_open_left;
}

}  // namespace
}  // namespace planning

bool roll_feature_for_level(Game& game, int first, int last) {
    for (int level = first; level < last; ++level) {
        if (game.random.roll_one_in(last - level + 1) && game.level.number == level) return true;
    }
    return game.level.number == last;
}

LevelPlan plan_level(Game& game) {
    using namespace planning;
    Random& random = game.random;
    LevelProperties& level = game.level;
    GeneratorState& history = game.run.generator_state;

    LevelPlan plan;
    plan.entrance = {random.next_int(0, last_column), 0};
    level.rooms.at(plan.entrance) = RoomRole::corridor;
    const int pit_column = random.next_int(0, last_column);
    if (level.get_area() == Area::jungle && history.market_is_next && !history.made_black_market) {
        level.black_market = history.made_black_market = true;
        return plan_black_market(level.rooms);
    }

    level.sacrifice_pit = random.roll_one_in(8) && level.get_area() == Area::temple;
    if (level.sacrifice_pit)
        mark_pit_rooms(level.rooms, pick_other_column(random, pit_column, plan.entrance.column), 0, last_row);
    plan.exit = generate_path(random, level.rooms, plan.entrance);
    if (history.city_of_gold) level.rooms.at({random.next_int(0, last_column), 2}) = RoomRole::monument;
    level.snake_pit = level.get_area() == Area::mines && roll_for_snake_pit(random, level.rooms);
    if (level.flooded) mark_lake_rooms(random, level.rooms, plan.exit);
    roll_for_ice_features(game);
    // No shops are generated after the Black Market.
    if (random.next_int(1, level.number) <= 2 && level.number > 1 && !history.made_black_market)
        place_shop(random, level.rooms);
    return plan;
}

}  // namespace plumbline::engine
