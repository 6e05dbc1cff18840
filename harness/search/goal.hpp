#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/facts/world_monitor.hpp"
#include "formats/scenario/scenario.hpp"
#include "search/action_space.hpp"

namespace plumbline::search {

struct Goal {
    std::string text;  ///< As the user wrote it.
    WorldPredicate predicate;
    std::optional<Object> door{};  ///< The required exit object, if any.

    /// Whether a level without an instance of the target object must be left to reach the goal.
    bool requires_leaving_level(const World& world) const;
    /// Returns the door or the fact's object, unless that is the player.
    std::optional<Object> get_target_object() const;
};

/// The requirements on a route.
struct SearchTask {
    std::vector<Goal> goals;
    std::vector<WorldPredicate> invariants;
    Buttons allowed_buttons;
    ActionSpace action_space;
};

/// Both throw `InputError`, with the likely fix.
Goal parse_goal(std::string_view text, const Scenario& scenario);
WorldPredicate parse_invariant(std::string_view text, const Scenario& scenario);

/// Returns the text of `fact` with its window replaced by `first_step..last_step`.
std::string replace_window(std::string_view fact, int first_step, int last_step);

}  // namespace plumbline::search
