#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// The names that the game defines, by which the parser of facts detects a misspelling without the game.
namespace plumbline {

enum class GameNameKind : std::uint8_t { global, variable, built_in, object, sprite, room };

/// Returns the names in lexicographic order.
std::span<const std::string_view> get_game_names(GameNameKind kind);

bool is_game_name(GameNameKind kind, std::string_view name);

}  // namespace plumbline
