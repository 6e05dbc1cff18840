#include "fuzz/random_boot.hpp"

#include <algorithm>
#include <format>

#include "formats/scenario/events.hpp"
#include "fuzz/custom_level.hpp"
#include "fuzz/tile_grid.hpp"

namespace plumbline::fuzz {
namespace {

/// Returns a value next to one of `thresholds`, or any value up to the last threshold.
int choose_record(std::initializer_list<int> thresholds, RandomGenerator& rng) {
    if (rng.next_bool(30)) return rng.next_int(0, std::max(thresholds));
    const int threshold = rng.choose_element(thresholds);
    return std::max(0, threshold + rng.next_int(-1, 1));
}

/// Returns the two debts in which the game encodes its three shortcuts.
std::pair<int, int> choose_tunnel_debts(Unlocks unlocks, RandomGenerator& rng) {
    constexpr int initial_first_debt = 100'001, initial_second_debt = 200'001;
    const int debt = rng.choose_element({100, 500, 1000, 2500, 40'000, 100'000});
    if (unlocks == Unlocks::any || unlocks == Unlocks::start_door)
        unlocks = rng.choose_element(
            {Unlocks::everything, Unlocks::first_debt, Unlocks::second_debt, Unlocks::third_debt});
    switch (unlocks) {
        case Unlocks::first_debt: return {rng.next_bool(25) ? initial_first_debt : debt, initial_second_debt};
        case Unlocks::second_debt: return {0, rng.next_bool(25) ? initial_second_debt : debt};
        case Unlocks::third_debt: return {rng.next_bool(25) ? 300'001 : debt, 0};
        default: return {0, 0};
    }
}

std::vector<HighScore> generate_high_scores(Unlocks unlocks, RandomGenerator& rng) {
    constexpr int row_offset = 1'000'000;
    if (unlocks == Unlocks::any && rng.next_bool(12)) return {};
    const bool has_gold_trophies = unlocks == Unlocks::everything || rng.next_bool(15);
    const auto [first_debt, second_debt] = choose_tunnel_debts(unlocks, rng);
    // A braced list is evaluated in order.
    std::vector<HighScore> rows{
        {has_gold_trophies ? rng.next_int(200'000, 200'001)
                           : choose_record({0, 50'000, 100'000, 200'000}, rng),
         "MONEY"},
        {has_gold_trophies ? rng.next_int(599, 600) : choose_record({0, 600, 720, 960}, rng), "TIME"},
        {has_gold_trophies ? rng.next_int(120, 121) : choose_record({0, 80, 100, 120}, rng), "KILLS"},
        {has_gold_trophies ? rng.next_int(8, 9) : choose_record({0, 4, 6, 8}, rng), "SAVES"},
        {rng.next_int(1, 2000), "PLAYS"},
        {rng.next_int(0, 3), "WINS"},
        {rng.next_int(0, 2000), "DEATHS"},
        {first_debt, "TUNNEL1"},
        {second_debt, "TUNNEL2"},
        {rng.next_bool(50) ? 0 : rng.next_int(0, row_offset - 1), "MINIGAMES"}};
    for (int offset = static_cast<int>(rows.size()) * row_offset; HighScore& row : rows) {
        offset -= row_offset;
        row.value += offset;
    }
    if (unlocks == Unlocks::any && rng.next_bool(10)) rows.erase(rows.begin() + rng.next_int(0, 9));
    return rows;
}

Settings generate_settings(RandomGenerator& rng) {
    return {.fullscreen = rng.next_bool(10),
            .high_graphics = rng.next_bool(60),
            .down_to_run = rng.next_bool(35),
            .gamepad_on = rng.next_bool(80),
            .screen_scale = rng.next_int(1, 4)};
}

KeyBindings generate_key_bindings(bool may_share_keys, RandomGenerator& rng) {
    KeyBindings keys;
    while (rng.next_bool(45)) {
        const auto index =
            static_cast<std::size_t>(rng.next_int(0, static_cast<int>(keys.buttons.size()) - 1));
        const KeyCode key = rng.next_bool(50)
                                ? rng.choose_element(keys.buttons)
                                : parse_key_name(rng.choose_element({"space", "Q", "W", "1", "F"}));
        KeyCode& bound_key = keys.buttons.at(index);
        const KeyCode previous_key = bound_key;
        if (!may_share_keys || rng.next_bool(60)) std::ranges::replace(keys.buttons, key, previous_key);
        bound_key = key;
    }
    if (may_share_keys && rng.next_bool(10)) keys.flare = rng.choose_element(keys.buttons);
    return keys;
}

/// Returns a random custom level that usually has an exit next to its entrance.
std::vector<std::string> generate_level_rows(const ScenarioConstraints& constraints, RandomGenerator& rng) {
    using enum ScenarioKind;
    Scenario scenario;
    generate_custom_level(scenario, rng.choose_element({terrain, jungle, tiles, tiles}), constraints, rng);
    TileGrid grid(level_columns, level_rows);
    for (int y = 0; const std::string& row : scenario.level) {
        for (int x = 0; const char tile : row) grid.set_tile({x++, y}, tile);
        ++y;
    }
    const auto is_entrance = [&](Cell cell) { return grid.get_tile(cell) == TileGrid::entrance_tile; };
    for (const Cell entrance : grid.find_cells(is_entrance)) {
        const int direction = entrance.x < level_columns / 2 ? 1 : -1;
        if (rng.next_bool(90)) grid.set_tile(entrance.offset_by(direction, 0), 'X');
        if (rng.next_bool(30))
            grid.set_tile(entrance.offset_by(2 * direction, 0),
                          rng.choose_element({TileGrid::entrance_tile, 'X', 'I', 'D'}));
        for (const int column : {0, direction, 2 * direction})
            grid.set_tile(entrance.offset_by(column, 1), '1');
    }
    return grid.get_rows();
}

std::string generate_level_file(const ScenarioConstraints& constraints, RandomGenerator& rng) {
    std::vector<std::string> lines = generate_level_rows(constraints, rng);
    lines.emplace_back("AUTHOR");
    lines.emplace_back(rng.choose_element({"CAVE", "LUSH", "ICE", "TEMPLE", "BOSS"}));
    for (const int minimum : {1, 0, 0}) lines.push_back(std::to_string(rng.next_int(minimum, 20)));
    lines.emplace_back(rng.choose_element({"A", "B", "B", "C", "NONE", "MISSING", ""}));
    for (int list = rng.choose_element({0, 1, 2, 2, 2}); list > 0; --list) {  // Door names, then sign texts.
        const int count = rng.next_int(0, 3);
        lines.push_back(std::to_string(count));
        for (int index = 0; index < count; ++index)
            lines.emplace_back(rng.choose_element({"", "", "A", "B", "C"}));
    }
    std::string text;
    for (const std::string& line : lines) text += line + "\r\n";
    if (rng.next_bool(70)) text.resize(text.size() - 2);
    return text;
}

}  // namespace

Boot generate_random_boot(Unlocks unlocks, RandomGenerator& rng) {
    return {.seed = rng.next_int32(),
            .high_scores = generate_high_scores(unlocks, rng),
            .settings = generate_settings(rng),
            .keys = generate_key_bindings(unlocks == Unlocks::any, rng)};
}

void add_random_level_files(Boot& boot, const ScenarioConstraints& constraints, RandomGenerator& rng) {
    for (const char name : {'a', 'b', 'c'})
        boot.files[std::format("levels/{}.lvl", name)] = generate_level_file(constraints, rng);
    for (int index = rng.choose_element({0, 0, 6, 7, 8, 17, 18, 25}); index > 0; --index)
        boot.files.try_emplace(std::format("levels/empty{:02}.lvl", index));
    if (rng.next_bool(20)) boot.files.try_emplace("levels/!hidden.lvl");
}

}  // namespace plumbline::fuzz
