#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "formats/scenario/scenario.hpp"
#include "fuzz/scenario_kind.hpp"

namespace plumbline::fuzz {

inline constexpr int default_random_steps = 600;

/// The prefix of every random scenario's `origin`.
inline constexpr std::string_view fuzz_origin_prefix = "plumbline fuzz: ";

/// The constraints on a random scenario.
struct ScenarioConstraints {
    int step_count = default_random_steps;
    /// The path of Spelunky.exe, which supplies rooms. If empty, generated levels use Plumbline's rooms.
    std::filesystem::path game{};
    /// If set, a custom level has only these tiles and the entrance, and no equipment or placed objects.
    std::optional<std::string> tiles{};
    /// The buttons that may be pressed.
    Buttons buttons = Buttons::from_bits(~0U);

    bool allows_tile(char tile) const { return !tiles || tiles->contains(tile); }
};

/// Generates a level and human-like inputs. The result depends on the arguments and on level generation. Only
/// `held`, `last_step` and the kinds that use the solver or start at boot depend on the engine's other rules.
Scenario generate_random_scenario(ScenarioKind kind, std::uint64_t seed,
                                  const ScenarioConstraints& constraints = {});

}  // namespace plumbline::fuzz
