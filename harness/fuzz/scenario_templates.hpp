#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/random_inputs.hpp"
#include "fuzz/scenario_kind.hpp"
#include "plumbline/generation.hpp"
#include "plumbline/setup.hpp"

namespace plumbline::fuzz {

/// The player's start position relative to a randomly chosen instance of the target object.
enum class StartPosition : std::uint8_t {
    at_entrance,
    near_any_object,  ///< Near any enemy, item or moving solid in the level.
    near_target,
    on_target,
    at_nearby_item,  ///< Within pickup range of an item near the target object.
};

/// The parameters of one type of random scenario on a generated level.
struct ScenarioTemplate {
    ScenarioKind kind{};
    int first_level = 1, last_level = 15;
    bool Generate::* level_flag = nullptr;
    std::string_view target_object{};  ///< If set, seeds are tried until the level contains it.
    StartPosition start_position = StartPosition::near_any_object;
    InputProfile input_profile{};
    std::string_view adjacent_item{};  ///< Placed at the player's feet.
    std::string_view door_object{};    ///< Placed behind the player.
    std::string_view held_object{};
    bool Setup::* equipment_flag = nullptr;
    std::optional<int> life{};
    std::vector<std::string> goals{};  ///< Solver goals. Random input continues from the solver's best route.
    int idle_step_count = 0;           ///< Steps with no input before random play.
};

/// Returns the templates of `kind`. The caller chooses among them uniformly.
std::vector<ScenarioTemplate> get_scenario_templates(ScenarioKind kind);

}  // namespace plumbline::fuzz
