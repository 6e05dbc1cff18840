#include "recorder/job.hpp"

#include <array>
#include <charconv>
#include <format>
#include <utility>

#include "formats/facts/game_rooms.hpp"
#include "recorder/game_directory.hpp"
#include "recorder/reports.hpp"

namespace plumbline {
namespace {

using protocol::SnapshotId;

constexpr KeyCode enter_key = 0x0d, f3_key = 0x72;

/// The runner decodes a row of the high-score table into a buffer of fixed size.
constexpr std::size_t max_high_score_name_bytes = 200;

/// The settings of a scenario that starts in a level.
constexpr Settings level_settings{.gamepad_on = false, .screen_scale = 1};

/// Returns the input of each step. A scenario that starts in a level uses the default keys.
std::vector<std::vector<InputEvent>> make_input_timeline(const Scenario& scenario) {
    if (scenario.boot) return make_event_timeline(scenario);
    std::vector<std::vector<InputEvent>> timeline;
    for (Buttons previous; const Buttons current : make_button_timeline(scenario))
        append_button_events({}, std::exchange(previous, current), current, timeline.emplace_back());
    return timeline;
}

/// Uses fixed notation, because GML has no exponent syntax.
std::string format_gml_number(double value) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
}

/// The game's global variable for each entry of `equipment_table`, in the same order.
constexpr std::array<std::string_view, equipment_table.size()> equipment_globals{
    "hasGloves",     "hasCape",    "hasJetpack",   "hasMitt",     "hasStickyBombs",
    "hasSpectacles", "hasCompass", "hasParachute", "hasJordans",  "hasSpringShoes",
    "hasSpikeShoes", "hasKapala",  "hasAnkh",      "hasUdjatEye", "hasCrown"};

std::string make_setup_gml(const Setup& setup) {
    std::string code;
    for (std::size_t index = 0; index < equipment_table.size(); ++index) {
        if (setup.*equipment_table[index].worn)
            code += std::format("global.{} = true;", equipment_globals[index]);
    }
    code += std::format(
        "global.money = {}; global.arrows = {}; global.favor = {}; global.thiefLevel = {}; global.murderer = "
        "{:d};",
        setup.money, setup.arrows, setup.favor, setup.wanted, setup.murderer);
    // Match a fresh installation: the Tunnel Man has not been met, and no shortcut is open.
    code += "global.tunnel1 = global.tunnel1Max + 1; global.tunnel2 = global.tunnel2Max + 1;";
    // The status bar animates icons with this counter, which would otherwise depend on the route through the
    // menus.
    code += "oScreen.image_index = 0;";
    return code + std::format("random_set_seed({});", setup.seed);
}

/// Returns the game's item type for `object`, such as "Fish Bone" for oFishBone.
std::string get_item_type(Object object) {
    std::string type;
    for (const char letter : name_of(object).substr(1)) {
        if (!type.empty() && letter >= 'A' && letter <= 'Z') type += ' ';
        type += letter;
    }
    return type;
}

std::string format_editor_file(const Scenario& scenario) {
    std::vector<std::string> rows = scenario.level;
    rows.resize(level_rows);
    std::string text;
    for (const std::string& row : rows) text += std::format("{:0<{}}\r\n", row, level_columns);
    // Author, music, supplies, next level, and the counts of exit names and of signs.
    return text + std::format("ANONYMOUS\r\nCAVE\r\n{}\r\n{}\r\n{}\r\n\r\n0\r\n0", scenario.setup.life,
                              scenario.setup.bombs, scenario.setup.ropes);
}

}  // namespace

Job Job::make_setup_job(bool use_fast_paths) {
    Job job;
    job.add_command(protocol::Command::list_names);
    if (use_fast_paths) job.add_command(protocol::Command::install_fast_paths);
    job.commands_.write(protocol::Command::save_snapshot).write(SnapshotId::before_start);
    return job;
}

Job Job::make_title_job() {
    Job job;
    job.start_from_boot({}, std::nullopt);
    job.run_gml("global.gameStart = false; room_goto(rTitle);");
    job.add_command(protocol::Command::run_main_loop);
    job.add_command(protocol::Command::run_main_loop);
    job.commands_.write(protocol::Command::save_snapshot).write(SnapshotId::title_screen);
    return job;
}

Job Job::make_recording_job(const Scenario& scenario, const protocol::WatchList& watch,
                            bool captures_draw_calls) {
    Job job;
    if (captures_draw_calls) job.add_command(protocol::Command::capture_draw_calls);
    job.start_scenario(scenario);
    job.commands_.write(protocol::Command::set_watch_list)
        .write_list(watch.variables)
        .write_list(watch.rooms);
    job.add_command(protocol::Command::dump);
    job.add_steps(scenario, {protocol::Command::run_step, protocol::Command::dump});
    return job;
}

Job Job::make_timing_job(const Scenario& scenario) {
    Job job;
    job.start_scenario(scenario);
    job.add_command(protocol::Command::read_clock);
    job.add_steps(scenario, {protocol::Command::run_main_loop});
    job.add_command(protocol::Command::read_clock);
    return job;
}

void Job::run_gml(std::string_view code) { commands_.write(protocol::Command::run_gml).write_text(code); }

void Job::send_input(const InputEvent& event) {
    commands_.write(protocol::Command::send_input).write_input(event);
}

void Job::run_loop_with_key(KeyCode key) {
    send_input({InputEvent::Type::press_key, key});
    add_command(protocol::Command::run_main_loop);
    send_input({InputEvent::Type::release_key, key});
}

/// See probe/literals.hpp.
void Job::replace_literal(std::string_view script, std::uint32_t ordinal, std::string_view text) {
    commands_.write(protocol::Command::replace_literal).write_text(script).write(ordinal).write_text(text);
}

void Job::replace_room(std::string_view room_name, const Layouts& layouts) {
    const std::vector<RoomInstance>& instances = layouts.get_room_instances(room_name);
    if (instances.empty()) return;
    std::string code = std::format("room_instance_clear({});", room_name);
    for (const RoomInstance& instance : instances)
        code += std::format("room_instance_add({}, {}, {}, {});", room_name, instance.x, instance.y,
                            instance.object);
    run_gml(code);
}

/// The game selects among `layouts` with the same RNG calls as among its own layouts.
void Job::replace_layouts(const Layouts& layouts) {
    for (const ScriptLiteral& literal : layouts.script_literals())
        replace_literal(literal.script, literal.ordinal, literal.text);
    replace_room("rOlmec", layouts);
}

void Job::start_scenario(const Scenario& scenario) {
    if (scenario.boot) {
        start_from_boot(*scenario.boot, scenario.rooms);
    } else {
        start_in_level(scenario);
    }
}

void Job::start_from_boot(const Boot& boot, const std::optional<Layouts>& rooms) {
    files_ = make_boot_files(boot);
    commands_.write(protocol::Command::restore_snapshot).write(SnapshotId::before_start);
    for (std::int32_t rank = 1; const HighScore& row : boot.high_scores) {
        if (row.name.size() > max_high_score_name_bytes)
            throw GameError(std::format("the name of high score {} has more than {} bytes", rank,
                                        max_high_score_name_bytes));
        commands_.write(protocol::Command::set_high_score)
            .write(rank++)
            .write(row.value)
            .write_text(row.name);
    }
    commands_.write(protocol::Command::start_game).write(boot.seed);
    if (rooms) {
        replace_layouts(*rooms);
        for (const std::string_view room_name : get_fixed_room_names()) replace_room(room_name, *rooms);
        // The engine has no level editor, so `Layouts` has no stand-in for it. Only these two objects are
        // needed.
        run_gml(
            "room_instance_clear(rLevelEditor); room_instance_add(rLevelEditor, 0, 0, oLevelEditor);"
            "room_instance_add(rLevelEditor, 16, 16, oCursObj);");
    }
    add_command(protocol::Command::change_room);
}

void Job::start_in_level(const Scenario& scenario) {
    files_ = make_boot_files({.settings = level_settings});
    needs_title_snapshot_ = true;
    commands_.write(protocol::Command::restore_snapshot).write(SnapshotId::title_screen);
    if (scenario.generate) {
        start_generated_level(scenario, *scenario.generate);
    } else {
        start_custom_level(scenario);
    }
    if (const auto& player = scenario.setup.player)
        run_gml(std::format("oPlayer1.x = {}; oPlayer1.y = {};", format_gml_number(player->x),
                            format_gml_number(player->y)));
    for (const Placement& placement : scenario.setup.place) {
        run_gml(std::format("instance_create({}, {}, {});", format_gml_number(placement.x),
                            format_gml_number(placement.y), name_of(placement.object)));
    }
}

/// Loads the level through the game's menu: F3, the level's name, Enter.
void Job::start_custom_level(const Scenario& scenario) {
    files_["levels/s.lvl"] = format_editor_file(scenario);
    run_loop_with_key(f3_key);
    add_command(protocol::Command::run_main_loop);
    run_gml(make_setup_gml(scenario.setup) + R"(oLoadLevel.levelName = "s";)");
    run_loop_with_key(enter_key);
}

void Job::start_generated_level(const Scenario& scenario, const Generate& generate) {
    const Setup& setup = scenario.setup;
    if (scenario.rooms) replace_layouts(*scenario.rooms);
    run_gml(make_setup_gml(setup));
    run_gml(std::format("global.plife = {}; global.bombs = {}; global.rope = {};", setup.life, setup.bombs,
                        setup.ropes));
    run_gml(std::format(
        "global.gameStart = true; global.currLevel = {}; global.lake = {:d}; global.noDarkLevel = {:d};",
        generate.level, generate.flooded, !generate.dark_allowed));
    if (generate.black_market) {
        // The market reads a row of the room plan that an earlier level always clears.
        run_gml("global.genBlackMarket = true; var i; for (i = 0; i < 4; i += 1) global.roomPath[i, 4] = 0;");
    }
    if (generate.city_of_gold) run_gml("global.cityOfGold = true;");
    if (generate.after_moai) run_gml("global.madeMoai = true;");
    if (setup.holding) run_gml(std::format(R"(global.pickupItem = "{}";)", get_item_type(*setup.holding)));
    run_gml(std::format("room_goto({});", get_initial_room(generate)));
    add_command(protocol::Command::run_main_loop);
}

void Job::add_steps(const Scenario& scenario, std::initializer_list<protocol::Command> step_commands) {
    for (const std::vector<InputEvent>& events : make_input_timeline(scenario)) {
        for (const InputEvent& event : events) send_input(event);
        for (const protocol::Command command : step_commands) add_command(command);
    }
}

}  // namespace plumbline
