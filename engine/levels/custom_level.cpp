#include "levels/custom_level.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "levels/editor_tiles.hpp"
#include "levels/level_file.hpp"
#include "levels/level_initialization.hpp"
#include "levels/setup.hpp"

namespace plumbline::engine {
namespace {

void validate_rows(std::span<const std::string> rows) {
    if (rows.size() > level_rows) throw std::invalid_argument("a level has at most 32 rows");
    for (const std::string& row : rows) {
        if (row.size() > level_columns) throw std::invalid_argument("a level has at most 40 tiles in a row");
        for (const char symbol : row) {
            if (!is_editor_tile(symbol)) throw std::invalid_argument(std::string{"unknown tile: "} + symbol);
        }
    }
}

/// Builds the border blocks of the game's level loading room, in the instance order of that room.
void build_menu_frame(Game& game) {
    constexpr int last_column = level_columns + 1;
    constexpr int last_row = level_rows + 1;
    constexpr int turning_row = 21;
    const auto create_block = [&](int column, int row) {
        game.create_instance(oHardBlock, column * cell_size, row * cell_size);
    };
    for (int column = 0; column <= last_column; ++column) create_block(column, 0);
    for (int row = 1; row <= last_row; ++row) create_block(0, row);
    for (int column = 1; column <= last_column; ++column) create_block(column, last_row);
    for (int row = 1; row <= turning_row; ++row) create_block(last_column, row);
    for (int row = level_rows; row > turning_row; --row) create_block(last_column, row);
    game.sort_by_depth();
}

/// Gives each new door or sign the next of `texts`, and repeats the last.
class TextAssigner {
public:
    explicit TextAssigner(std::span<const std::string> texts) : texts_(texts) {}

    void assign_text(Game& game, Object object, int x, int y) {
        if (texts_.empty()) return;
        game.instance_texts.push_back({game.find_first_at(object, x, y)->serial, texts_.front()});
        if (texts_.size() > 1) texts_ = texts_.subspan(1);
    }

private:
    std::span<const std::string> texts_;
};

void build_tiles(Game& game, const LevelFile& file) {
    TextAssigner doors{file.door_names};
    TextAssigner signs{file.sign_texts};
    int y = 0;
    for (const std::string& row : file.rows) {
        y += cell_size;
        int x = 0;
        for (const char symbol : row) {
            build_editor_tile(game, symbol, x += cell_size, y);
            if (symbol == 'X') doors.assign_text(game, oExit, x, y);
            if (symbol == '@') doors.assign_text(game, oEntrance, x, y);
            if (symbol == 'I') signs.assign_text(game, oMsgSign, x, y);
        }
    }
}

/// Creates the player at the entrance nearest to the room's corner, or in the top left cell. Then moves the
/// player to the first entrance that has the name of the previous level.
void create_player(Game& game) {
    const Instance* nearest = game.find_nearest(oEntrance, 0, 0);
    const Real x = nearest != nullptr ? nearest->x : cell_size;
    const Real y = nearest != nullptr ? nearest->y : cell_size;
    Instance& player = game.create_instance(oPlayer1, x + 8, y + 8);
    bool is_found = false;
    game.for_each_in_creation_order(oEntrance, [&](const Instance& entrance) {
        if (is_found || game.get_instance_text(entrance.serial) != game.program.custom_levels.previous_name)
            return;
        is_found = true;
        game.set_position(player, entrance.x + 8, entrance.y + 8);
    });
}

void build_custom_level(Game& game, const LevelFile& file) {
    game.level.custom = true;
    build_tiles(game, file);
    create_player(game);
    game.program.is_level_started = true;
    game.add_controller(game.controllers.level, cell_size, 0);
    create_carried_items(game);
    game.add_controller(game.controllers.game, cell_size, 0);
    initialize_predefined_level(game);
}

void remove_load_menu(Game& game) {
    for (const Object family : {oMenu, oPageUp, oPageDown, oLoadButton}) {
        game.activate_instances(family);
        game.for_each_instance(family, [&](Instance& instance) { game.destroy_instance(instance); });
    }
}

int parse_supply_count(std::string_view text, std::string_view field_name, double minimum) {
    constexpr double maximum = 99;
    return static_cast<int>(std::clamp(parse_level_number(text, field_name), minimum, maximum));
}

/// Whether Windows may resolve `name` to something other than the file of that name: another directory, a
/// device, an 8.3 alias, or the part before a NUL.
bool is_special_file_name(std::string_view name) {
    constexpr std::array<std::string_view, 4> devices{"AUX", "CON", "NUL", "PRN"};
    std::string_view stem = name.substr(0, name.find('.'));
    stem = stem.substr(0, stem.find_last_not_of(' ') + 1);
    const bool is_port = stem.size() == 4 && (stem.starts_with("COM") || stem.starts_with("LPT")) &&
                         stem.back() >= '1' && stem.back() <= '9';
    return is_port || std::ranges::contains(devices, stem) || name.contains('\0') ||
           name.find_first_of("/\\:~") != std::string_view::npos;
}

/// Returns the contents of the level file `name`, or null.
const std::string* find_level_text(const Game& game, const std::string& name) {
    const std::string file_name = to_upper_ascii(name).append(level_file_extension);
    const GameFiles& files = game.program.level_files.get_files();
    if (const auto found = files.find(file_name); found != files.end()) return &found->second;
    if (is_special_file_name(file_name))
        throw_unmodelled("a level name that is a path, a device or an 8.3 alias");
    return nullptr;
}

}  // namespace

void load_custom_level(Game& game, std::span<const std::string> rows, const Setup& setup) {
    validate_rows(rows);
    apply_setup(game, setup);
    game.run.carried_object = oNone;
    game.begin_room(rLoadLevel);
    build_menu_frame(game);
    build_custom_level(game, {.rows{rows.begin(), rows.end()}});
}

bool try_load_level_file(Game& game, std::string name) {
    const std::string* text = find_level_text(game, name);
    if (text == nullptr) return false;
    const LevelFile file = parse_level_file(*text);
    CustomLevelChain& chain = game.program.custom_levels;
    if (!std::exchange(chain.is_active, true)) {
        game.run.life = parse_supply_count(file.life, "life", 1);
        game.run.bombs = parse_supply_count(file.bombs, "bomb count", 0);
        game.run.ropes = parse_supply_count(file.ropes, "rope count", 0);
    }
    remove_load_menu(game);
    build_custom_level(game, file);
    chain.author = file.author;
    chain.next_name = file.next_name;
    chain.previous_name = name;
    chain.name = std::move(name);
    return true;
}

}  // namespace plumbline::engine
