#pragma once

#include <array>

#include "plumbline/text.hpp"

/// The game's string literals, by digest.
namespace plumbline::engine::texts {

#define GAME_TEXT(name, length, crc32) inline constexpr TextDigest name{length, crc32};
#define GAME_TEXT_LIST(name, ...) inline constexpr auto name = std::to_array<TextDigest>({__VA_ARGS__});
#include "catalogue/texts.def"
#undef GAME_TEXT_LIST
#undef GAME_TEXT

}  // namespace plumbline::engine::texts
