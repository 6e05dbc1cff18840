#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "formats/scenario/json_input.hpp"
#include "formats/scenario/json_writer.hpp"
#include "plumbline/boot.hpp"

/// A scenario's `boot`, and the parts of it that a replay's directives share.
namespace plumbline {

/// The lines of settings.cfg and of keys.cfg, in file order.
using SettingValues = std::array<int, 7>;
using KeyValues = std::array<int, 12>;
SettingValues get_setting_values(const Settings& settings);
KeyValues get_key_values(KeyBindings keys);

/// These four throw `InputError` without a location for a value that `Boot` cannot hold.
Settings make_settings(std::span<const int> values);
KeyBindings make_key_bindings(std::span<const int> values);
void add_high_score(Boot& boot, HighScore score);
void add_game_file(Boot& boot, std::string_view path, std::string content);

/// The result has seed 0.
Boot read_boot(const JsonInput& input);

/// Writes the member `boot`, without the seed and without default values.
void write_boot(JsonLayoutWriter& writer, const Boot& boot);

/// Part of `format_canonical_scenario`.
std::string format_canonical_boot(const Boot& boot);

}  // namespace plumbline
