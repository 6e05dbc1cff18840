
#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <limits>

#include "formats/scenario/boot.hpp"
#include "formats/scenario/checksum.hpp"
#include "formats/scenario/events.hpp"
#include "formats/scenario/json_input.hpp"
#include "formats/scenario/quantities.hpp"
#include "formats/scenario/rooms.hpp"
#include "formats/scenario/scenario.hpp"
#include "formats/trace/traced_draw_call.hpp"
#include "support/catalogue_names.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_instance_count = 10'000;
constexpr std::size_t max_fact_count = 10'000;
constexpr double max_coordinate = 10'000;
constexpr std::size_t max_equipment_count = 99;
constexpr int last_level = 16;
constexpr int max_int = std::numeric_limits<int>::max();

std::vector<JsonInput> read_bounded_array(const std::optional<JsonInput>& list, std::size_t max_count,
                                          std::string_view noun) {
    if (!list) return {};
    auto items = list->get_elements();
    if (items.size() > max_count) {
        list->throw_error(std::format("has {}, but the limit is {}; remove some",
                                      format_count(std::ssize(items), noun), max_count));
    }
    return items;
}

std::int32_t read_seed(const JsonInput& input) {
    constexpr double modulus = 4294967296.0;
    if (const double seed = input.get_number(); seed > max_int && seed < modulus) {
        input.throw_error(std::format("is a signed 32-bit number; write {} as {}", format_number(seed),
                                      format_number(seed - modulus)));
    }
    return input.get_integer(std::numeric_limits<int>::min(), max_int);
}

std::string read_row(const JsonInput& input) {
    static const std::string tile_symbols = [] {
        std::string symbols = "0";
        for (const TileInfo& tile : editor_tiles()) symbols += tile.symbol;
        return symbols;
    }();
    const std::string& row = input.get_string();
    if (const std::size_t column = row.find_first_not_of(tile_symbols); column != std::string::npos) {
        std::size_t end = column + 1;
        while (end < row.size() && (row[end] & 0xC0) == 0x80) ++end;  // UTF-8 continuation bytes
        input.throw_error(std::format("unknown tile {} in column {}; use 0 for empty space, or one of {}",
                                      quote_text(row.substr(column, end - column)), column + 1,
                                      tile_symbols.substr(1)));
    }
    if (row.size() > level_columns) {
        input.throw_error(std::format("is {} tiles wide, but a level is at most {} by {}; shorten the row",
                                      row.size(), level_columns, level_rows));
    }
    return row;
}

Generate read_generate(const JsonInput& input) {
    input.require_known_keys(
        {"level", "flooded", "black_market", "dark_allowed", "city_of_gold", "after_moai"});
    const auto read_flag = [&](std::string_view key) {
        return input.find_member(key) && input[key].get_boolean();
    };
    const Generate generate{input["level"].get_integer(1, last_level),
                            read_flag("flooded"),
                            read_flag("black_market"),
                            read_flag("dark_allowed"),
                            read_flag("city_of_gold"),
                            read_flag("after_moai")};
    if (generate.flooded && generate.level == last_level)
        input["flooded"].throw_error("Olmec's Lair cannot be flooded; remove this key");
    return generate;
}

Press read_press(const JsonInput& input) {
    input.require_known_keys({"step", "button", "hold"});
    return {input["step"].get_integer(0, max_int),
            static_cast<Button>(input["button"].get_choice_index(button_names, "button")),
            input["hold"].get_integer(1, max_int)};
}

double read_coordinate(const JsonInput& input) {
    if (std::abs(input.get_number()) > max_coordinate) {
        input.throw_error(std::format("is far outside the level; give pixels from -{0} to {0}",
                                      format_number(max_coordinate)));
    }
    return input.get_number();
}

Object read_held_object(const JsonInput& input) {
    std::vector<std::string_view> names;
    for (const Object object : carried_objects()) names.push_back(name_of(object));
    return carried_objects()[input.get_choice_index(names, "object to carry between levels")];
}

void read_equipment(const JsonInput& root, Setup& setup) {
    std::vector<std::string_view> names;
    names.reserve(equipment_table.size());
    for (const EquipmentInfo& item : equipment_table) names.push_back(item.name);
    for (const JsonInput& item :
         read_bounded_array(root.find_member("equipment"), max_equipment_count, "item"))
        setup.*equipment_table.at(item.get_choice_index(names, "equipment")).worn = true;
}

Setup read_setup(const JsonInput& root) {
    Setup setup;
    setup.seed = read_seed(root["seed"]);
    for (const auto& [key, member, min_value, max_value] : setup_quantities) {
        if (const auto input = root.find_member(key))
            setup.*member = input->get_integer(min_value, max_value);
    }
    if (const auto murderer = root.find_member("murderer")) setup.murderer = murderer->get_boolean();
    read_equipment(root, setup);
    if (const auto holding = root.find_member("holding")) {
        if (!root.find_member("generate"))
            holding->throw_error(
                R"(is for a generated level; in a "level", place the object at the entrance)");
        setup.holding = read_held_object(*holding);
    }
    if (const auto player = root.find_member("player")) {
        player->require_known_keys({"x", "y"});
        setup.player = {read_coordinate((*player)["x"]), read_coordinate((*player)["y"])};
    }
    for (const JsonInput& item :
         read_bounded_array(root.find_member("place"), max_instance_count, "instance")) {
        item.require_known_keys({"object", "x", "y"});
        setup.place.push_back({parse_json_string(item["object"], parse_object_name),
                               read_coordinate(item["x"]), read_coordinate(item["y"])});
    }
    return setup;
}

RecordedInstance read_recorded_instance(const JsonInput& input) {
    RecordedInstance instance{parse_json_string(input["object"], parse_object_name),
                              parse_json_string(input["sprite"], parse_sprite_name),
                              {}};
    for (const auto& [key, value] : input.get_members()) {
        if (key == "object" || key == "sprite") continue;
        instance.variables[key] = key == "x" || key == "y" ? read_coordinate(value) : value.get_number();
    }
    return instance;
}

RecordedStart read_start(const JsonInput& input, const Scenario& scenario) {
    input.require_known_keys({"seed", "generate", "rooms_sha256", "outfit_sha256", "world", "instances"});
    constexpr std::string_view fix = "record the start again, or remove it and give --game";
    if (const int seed = read_seed(input["seed"]); seed != scenario.setup.seed) {
        input.throw_error(
            std::format("was recorded for seed {}, not {}; {}", seed, scenario.setup.seed, fix));
    }
    if (read_generate(input["generate"]) != scenario.generate) {
        input.throw_error(std::format("was recorded for another \"generate\"; {}", fix));
    }
    const auto rooms = input.find_member("rooms_sha256");
    if ((rooms ? rooms->get_string() : "") !=
        (scenario.rooms ? compute_rooms_hash(*scenario.rooms, scenario.generate.value().theme()) : "")) {
        input.throw_error(std::format("was recorded for other \"rooms\"; {}", fix));
    }
    const auto loadout = input.find_member("outfit_sha256");
    if ((loadout ? loadout->get_string() : "") != compute_loadout_hash(scenario.setup))
        input.throw_error(
            std::format("was recorded for a player with other equipment, inventory or reputation; {}", fix));
    RecordedStart start;
    for (const auto& [key, value] : input["world"].get_members()) start.world[key] = value.get_number();
    for (const JsonInput& item : read_bounded_array(input["instances"], max_instance_count, "instance")) {
        start.instances.push_back(read_recorded_instance(item));
    }
    return start;
}

void check_format(const JsonInput& root) {
    const auto format = root.find_member("format");
    if (!format)
        root.throw_error(std::format(R"("format" is missing; if the file is a scenario, add "format": "{}")",
                                     scenario_format));
    if (format->get_string() != scenario_format) {
        format->throw_error(std::format("is {}, but a scenario's is \"{}\"", quote_text(format->get_string()),
                                        scenario_format));
    }
}

void read_level_members(const JsonInput& root, Scenario& scenario) {
    scenario.setup = read_setup(root);
    if (const auto events = root.find_member("events"))
        events->throw_error(R"(are for a scenario with "boot"; use "inputs")");
    if (root.find_member("level").has_value() == root.find_member("generate").has_value()) {
        root.throw_error(R"(give one of "level", "generate" and "boot", and only one)");
    }
    for (const JsonInput& row : read_bounded_array(root.find_member("level"), level_rows, "row"))
        scenario.level.push_back(read_row(row));
    if (const auto generate = root.find_member("generate")) scenario.generate = read_generate(*generate);
    if (const auto rooms = root.find_member("rooms")) {
        if (!scenario.generate)
            rooms->throw_error(R"(are for a generated level; give "generate" in place of "level")");
        scenario.rooms = read_rooms(*rooms, scenario.generate->theme());
    }
    if (const auto start = root.find_member("start")) scenario.start = read_start(*start, scenario);
}

void read_boot_members(const JsonInput& root, Scenario& scenario) {
    const auto reject_key = [&](std::string_view key) {
        if (const auto member = root.find_member(key))
            member->throw_error(
                R"(cannot be combined with "boot", which starts the program; remove one of them)");
    };
    for (const std::string_view key :
         {"level", "generate", "start", "murderer", "equipment", "holding", "player", "place"})
        reject_key(key);
    for (const SetupQuantity& quantity : setup_quantities) reject_key(quantity.key);

    scenario.boot = read_boot(root["boot"]);
    scenario.boot->seed = read_seed(root["seed"]);
    if (const auto rooms = root.find_member("rooms")) scenario.rooms = read_rooms(*rooms, boot_theme);
    for (const JsonInput& event : read_bounded_array(root.find_member("events"), max_event_count, "event"))
        parse_json_string(event, [&](std::string_view line) { parse_event_line(line, scenario.events); });
    sort_events(scenario.events);
}

ClipRange read_clip_range(const JsonInput& input) {
    input.require_known_keys({"from", "to", "poster"});
    const int last_step = input["to"].get_integer(0, max_steps - 1);
    const int first_step = input["from"].get_integer(0, last_step);
    const auto poster = input.find_member("poster");
    return {first_step, last_step, poster ? poster->get_integer(first_step, last_step) : first_step};
}

void read_scenario_members(const JsonInput& root, Scenario& scenario) {
    check_format(root);
    root.require_known_keys({"$schema", "format",   "title",     "origin",     "seed",        "steps",
                             "life",    "bombs",    "ropes",     "money",      "arrows",      "favor",
                             "wanted",  "murderer", "equipment", "holding",    "level",       "generate",
                             "rooms",   "player",   "place",     "inputs",     "expect",      "start",
                             "boot",    "events",   "clip",      checksum_key, draw_calls_key});
    if (const auto checksum = root.find_member(checksum_key)) checksum->get_string();  // Requires a string.
    if (const auto title = root.find_member("title")) scenario.title = title->get_string();
    if (const auto origin = root.find_member("origin")) scenario.origin = origin->get_string();
    if (root.find_member("boot")) {
        read_boot_members(root, scenario);
    } else {
        read_level_members(root, scenario);
    }
    scenario.step_count = root["steps"].get_integer(0, max_steps);
    if (const auto clip = root.find_member("clip")) scenario.clip = read_clip_range(*clip);
    if (const auto flag = root.find_member(draw_calls_key)) scenario.has_draw_calls = flag->get_boolean();

    // The parser has consumed every object in "inputs", so `read_press` rejects any remaining element.
    for (const JsonInput& item : read_bounded_array(root.find_member("inputs"), max_steps, "item"))
        read_press(item);
    for (const JsonInput& fact : read_bounded_array(root.find_member("expect"), max_fact_count, "fact")) {
        scenario.expect.push_back(parse_json_string(fact, [&](std::string_view text) {
            return parse_fact(text, scenario.step_count, scenario.generate, scenario.boot.has_value());
        }));
    }
}

}  // namespace

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file) {
    Scenario scenario;
    scenario.file = file;
    read_json(text, file, [&](const JsonInput& root) { read_scenario_members(root, scenario); },
              {"inputs", [&](const JsonInput& press) { scenario.inputs.push_back(read_press(press)); }});
    return scenario;
}

}  // namespace plumbline
