#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/trace/name.hpp"

namespace plumbline {

/// The class of an object, which determines how `print_prerequisite` and the viewer present it.
enum class Role : std::uint8_t { solid, platform, ladder, water, player, enemy, item, treasure, other };

inline constexpr std::array<std::string_view, 9> role_names{
    "solid", "platform", "ladder", "water", "player", "enemy", "item", "treasure", "other"};

/// Returns `Role::other` if `object` is not the name of one of the game's objects.
Role get_object_role(Name object);

constexpr bool is_terrain(Role role) { return role <= Role::water; }

}  // namespace plumbline
