#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "plumbline/buttons.hpp"

/// The two action spaces, and their conversion to buttons.
namespace plumbline::env {

inline constexpr auto discrete_actions = [] {
    using enum Button;
    // clang-format off
    return std::array<Buttons, 16>{{
        {},           {left, run},       {right, run},       {up},
        {down},       {jump},            {left, run, jump},  {right, run, jump},
        {down, jump}, {attack},          {down, attack},     {up, attack},
        {rope},       {bomb},            {down, bomb},       {pay},
    }};
    // clang-format on
}();

/// For each of `world_count` worlds, `actions` holds either an index into `discrete_actions`, or a flag (0 or
/// 1) for every button. Throws `std::invalid_argument` for any other size or value.
std::vector<Buttons> decode_actions(std::span<const std::int64_t> actions, std::size_t world_count);

enum class ActionType : std::uint8_t { discrete, buttons };

/// The inverse of `decode_actions`. With `ActionType::discrete`, `discrete_actions` must contain each
/// element.
std::vector<std::int64_t> encode_actions(std::span<const Buttons> actions, ActionType type);

}  // namespace plumbline::env
