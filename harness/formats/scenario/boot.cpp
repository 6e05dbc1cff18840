#include "formats/scenario/boot.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

#include "formats/scenario/events.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_game_file_count = 1'000;
constexpr std::size_t max_game_path_length = 200;
constexpr std::size_t max_score_name_length = 255;

struct SettingFlag {
    std::string_view key;
    bool Settings::* member;
};

struct SettingNumber {
    std::string_view key;
    int Settings::* member;
    int min_value, max_value;
};

/// settings.cfg holds the flags and then the numbers, in these orders. The game clamps the volumes.
constexpr std::array<SettingFlag, 4> setting_flags{{{"fullscreen", &Settings::fullscreen},
                                                    {"high_graphics", &Settings::high_graphics},
                                                    {"down_to_run", &Settings::down_to_run},
                                                    {"gamepad_on", &Settings::gamepad_on}}};
constexpr std::array<SettingNumber, 3> setting_numbers{{{"screen_scale", &Settings::screen_scale, 1, 8},
                                                        {"music_volume", &Settings::music_volume, -99, 99},
                                                        {"sound_volume", &Settings::sound_volume, -99, 99}}};

/// In the order of keys.cfg.
constexpr std::array<std::string_view, KeyValues().size()> action_names{
    "up", "down", "left", "right", "jump", "attack", "item", "run", "bomb", "rope", "flare", "pay"};

KeyCode& get_action_key(KeyBindings& keys, std::string_view action) {
    const auto* button = std::ranges::find(button_names, action);
    return button == button_names.end() ? keys.flare : keys.buttons.at(button - button_names.begin());
}

void check_value_count(std::span<const int> values, std::size_t expected_count) {
    if (values.size() != expected_count)
        throw InputError(std::format("expected {} integers, not {}", expected_count, values.size()));
}

void check_value_range(std::string_view name, int value, int min_value, int max_value) {
    if (value < min_value || value > max_value)
        throw InputError(std::format("{} must be from {} to {}, not {}", name, min_value, max_value, value));
}

/// Whether Windows stores a file under exactly this name.
bool is_portable_file_name(std::string_view name) {
    const auto is_allowed = [](char symbol) {
        return symbol >= ' ' && symbol <= '~' && !std::string_view(R"(<>:"\|?*)").contains(symbol);
    };
    return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') &&
           std::ranges::all_of(name, is_allowed);
}

void check_game_path(std::string_view path) {
    const auto is_portable = [](auto part) { return is_portable_file_name(std::string_view(part)); };
    if (path.empty() || path.size() > max_game_path_length ||
        !std::ranges::all_of(std::views::split(path, '/'), is_portable)) {
        throw InputError(std::format(
            "{} is not a relative path inside the game's directory; use up to {} ASCII characters, such as "
            "levels/a.lvl",
            quote_text(path), max_game_path_length));
    }
    const std::string lower_path = to_lower_case(path);
    if (lower_path == "settings.cfg" || lower_path == "keys.cfg") {
        throw InputError(std::format("{} cannot be given as a file; use \"{}\"", path,
                                     lower_path.substr(0, lower_path.find('.'))));
    }
    // Windows loads libraries from the executable's directory.
    const auto has_extension = [&](std::string_view extension) { return lower_path.ends_with(extension); };
    if (!path.contains('/') && !std::ranges::any_of(std::array{".cfg", ".txt", ".lvl"}, has_extension)) {
        throw InputError(std::format("{} is next to the executable, so it must end in .cfg, .txt or .lvl",
                                     quote_text(path)));
    }
}

Settings read_settings(const JsonInput& input) {
    input.require_known_keys({"fullscreen", "high_graphics", "down_to_run", "gamepad_on", "screen_scale",
                              "music_volume", "sound_volume"});
    Settings settings;
    for (const auto& [key, member] : setting_flags) {
        if (const auto value = input.find_member(key)) settings.*member = value->get_boolean();
    }
    for (const auto& [key, member, min_value, max_value] : setting_numbers) {
        if (const auto value = input.find_member(key))
            settings.*member = value->get_integer(min_value, max_value);
    }
    return settings;
}

KeyBindings read_key_bindings(const JsonInput& input) {
    KeyBindings keys;
    for (const auto& [action, key] : input.get_members()) {
        if (!std::ranges::contains(action_names, action)) {
            input.throw_error(std::format("unknown key {}; {}", quote_text(action),
                                          suggest_correction(action, action_names)));
        }
        get_action_key(keys, action) = parse_json_string(key, parse_key_name);
    }
    return keys;
}

void read_high_score(const JsonInput& input, Boot& boot) {
    input.require_known_keys({"value", "name"});
    using Limits = std::numeric_limits<std::int32_t>;
    const int value = input["value"].get_integer(Limits::min(), Limits::max());
    const std::string& name = input["name"].get_string();
    try {
        add_high_score(boot, {value, name});
    } catch (const InputError& error) {
        input.throw_error(error.what());
    }
}

nlohmann::ordered_json make_settings_json(const Settings& settings) {
    constexpr Settings defaults;
    nlohmann::ordered_json json;
    for (const auto& [key, member] : setting_flags) {
        if (settings.*member != defaults.*member) json[std::string(key)] = settings.*member;
    }
    for (const SettingNumber& number : setting_numbers) {
        if (settings.*number.member != defaults.*number.member)
            json[std::string(number.key)] = settings.*number.member;
    }
    return json;
}

nlohmann::ordered_json make_keys_json(KeyBindings keys) {
    KeyBindings defaults;
    nlohmann::ordered_json json;
    for (const std::string_view action : action_names) {
        if (const KeyCode key = get_action_key(keys, action); key != get_action_key(defaults, action))
            json[std::string(action)] = format_key_name(key);
    }
    return json;
}

}  // namespace

SettingValues get_setting_values(const Settings& settings) {
    SettingValues values{};
    std::size_t index = 0;
    for (const SettingFlag& flag : setting_flags) values.at(index++) = settings.*flag.member ? 1 : 0;
    for (const SettingNumber& number : setting_numbers) values.at(index++) = settings.*number.member;
    return values;
}

KeyValues get_key_values(KeyBindings keys) {
    KeyValues values{};
    std::ranges::transform(action_names, values.begin(),
                           [&](std::string_view action) { return get_action_key(keys, action); });
    return values;
}

Settings make_settings(std::span<const int> values) {
    check_value_count(values, SettingValues().size());
    Settings settings;
    std::size_t index = 0;
    for (const SettingFlag& flag : setting_flags) settings.*flag.member = values[index++] != 0;
    for (const auto& [key, member, min_value, max_value] : setting_numbers) {
        check_value_range(key, values[index], min_value, max_value);
        settings.*member = values[index++];
    }
    return settings;
}

KeyBindings make_key_bindings(std::span<const int> values) {
    check_value_count(values, action_names.size());
    KeyBindings keys;
    for (const auto [action, code] : std::views::zip(action_names, values)) {
        check_value_range(std::format("the key code of {}", action), code, 2, 255);
        get_action_key(keys, action) = static_cast<KeyCode>(code);
    }
    return keys;
}

void add_high_score(Boot& boot, HighScore score) {
    if (boot.high_scores.size() == high_score_count)
        throw InputError(std::format("the high-score table has only {} rows", high_score_count));
    if (score.value < 0) throw InputError("a high score cannot be negative");
    if (!boot.high_scores.empty() && score.value > boot.high_scores.back().value) {
        throw InputError(std::format("the high score {} follows {}; give the highest first", score.value,
                                     boot.high_scores.back().value));
    }
    if (score.name.size() > max_score_name_length || score.name.contains('\0'))
        throw InputError(
            std::format("a high score's name has at most {} bytes, and no NUL", max_score_name_length));
    boot.high_scores.push_back(std::move(score));
}

void add_game_file(Boot& boot, std::string_view path, std::string content) {
    check_game_path(path);
    if (boot.files.size() == max_game_file_count)
        throw InputError(std::format("over the limit of {}", format_count(max_game_file_count, "file")));
    const std::string prefix = to_lower_case(path) + '/';
    for (const std::string& other_path : boot.files | std::views::keys) {
        const std::string other_prefix = to_lower_case(other_path) + '/';
        if (prefix.starts_with(other_prefix) || other_prefix.starts_with(prefix)) {
            throw InputError(std::format("the path {} conflicts with {}; keep one", quote_text(path),
                                         quote_text(other_path)));
        }
    }
    boot.files.emplace(path, std::move(content));
}

Boot read_boot(const JsonInput& input) {
    input.require_known_keys({"high_scores", "settings", "keys", "files"});
    Boot boot;
    if (const auto scores = input.find_member("high_scores")) {
        for (const JsonInput& score : scores->get_elements()) read_high_score(score, boot);
    }
    if (const auto settings = input.find_member("settings")) boot.settings = read_settings(*settings);
    if (const auto keys = input.find_member("keys")) boot.keys = read_key_bindings(*keys);
    if (const auto files = input.find_member("files")) {
        for (const auto& [path, content] : files->get_members())
            parse_json_string(content, [&](const std::string& text) { add_game_file(boot, path, text); });
    }
    return boot;
}

void write_boot(JsonLayoutWriter& writer, const Boot& boot) {
    writer.begin_object("boot");
    if (!boot.high_scores.empty()) {
        writer.begin_array("high_scores");
        for (const auto& [value, name] : boot.high_scores)
            writer.write_element({{"value", value}, {"name", name}});
        writer.end_container();
    }
    if (boot.settings != Settings()) writer.write_member("settings", make_settings_json(boot.settings));
    if (boot.keys != KeyBindings()) writer.write_member("keys", make_keys_json(boot.keys));
    if (!boot.files.empty()) {
        writer.begin_object("files");
        for (const auto& [path, content] : boot.files) writer.write_member(path, content);
        writer.end_container();
    }
    writer.end_container();
}

std::string format_canonical_boot(const Boot& boot) {
    std::string text =
        std::format("boot\nsettings {}\nkeys {}\n", join_text(get_setting_values(boot.settings), " "),
                    join_text(get_key_values(boot.keys), " "));
    for (const auto& [value, name] : boot.high_scores)
        text += std::format("high_score {} {}\n", value, compute_sha256_hex(name));
    for (const auto& [path, content] : boot.files)
        text += std::format("file {} {}\n", compute_sha256_hex(content), path);
    return text;
}

}  // namespace plumbline
