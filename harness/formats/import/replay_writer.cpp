#include "formats/import/replay_writer.hpp"

#include <algorithm>
#include <format>

#include "formats/import/load_menu.hpp"
#include "formats/scenario/boot.hpp"
#include "formats/scenario/events.hpp"
#include "formats/scenario/lines.hpp"
#include "formats/scenario/quantities.hpp"
#include "formats/trace/port_trace.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

bool is_gamepad_file(std::string_view path) { return to_lower_case(path) == "gamepad.cfg"; }

/// A replay's paths have no spaces, and its gamepad.cfg is always 8 or 9 integers in config.exe's layout.
bool is_expressible_file(std::string_view path, std::string_view content) {
    if (!is_gamepad_file(path)) return !path.contains(' ');
    std::vector<int> buttons;
    for (const std::string_view word : split_at_whitespace(content))
        buttons.push_back(parse_number<int>(word).value_or(0));
    return (buttons.size() == 8 || buttons.size() == 9) && join_text(buttons, "\r\n") == content;
}

std::string format_boot_replay(const Scenario& scenario) {
    const Boot boot = scenario.boot.value_or(Boot{});
    std::string text = std::format("seed {}\nframes {}\n", boot.seed, scenario.step_count);
    if (boot.settings != Settings())
        text += std::format("settings {}\n", join_text(get_setting_values(boot.settings), " "));
    if (boot.keys != KeyBindings())
        text += std::format("keys {}\n", join_text(get_key_values(boot.keys), " "));
    for (const auto& [value, name] : boot.high_scores)
        text += std::format("highscore {} {}\n", value, to_json_string(name));
    for (const auto& [path, content] : boot.files) {
        text += is_gamepad_file(path)
                    ? std::format("gamepad {}\n", join_text(split_at_whitespace(content), " "))
                    : std::format("file {} {}\n", path, to_json_string(content));
    }
    return text + format_played_events(scenario);
}

}  // namespace

std::optional<std::string> find_inexpressible_key(const Scenario& scenario) {
    if (scenario.generate) return "generate";
    if (scenario.rooms) return "rooms";
    if (scenario.boot) {
        for (const auto& [path, content] : scenario.boot->files) {
            if (!is_expressible_file(path, content)) return "boot.files." + path;
        }
        return std::nullopt;
    }
    const Setup& setup = scenario.setup;
    for (const SetupQuantity& quantity : run_quantities) {
        if (setup.*quantity.member != 0) return std::string(quantity.key);
    }
    if (setup.murderer) return "murderer";
    if (!get_equipment_names(scenario).empty()) return "equipment";
    if (setup.holding) return "holding";
    if (setup.player) return "player";
    if (!setup.place.empty()) return "place";
    return std::nullopt;
}

FormattedReplay format_replay(const Scenario& scenario) {
    if (const auto key = find_inexpressible_key(scenario))
        throw InputError(scenario.file, *key, "a replay cannot express this key");
    if (scenario.boot) return {format_boot_replay(scenario), 0};
    return {format_boot_replay(make_load_menu_scenario(scenario)), staged_clip_frame};
}

}  // namespace plumbline
