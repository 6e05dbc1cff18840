#pragma once

#include <optional>
#include <string>

#include "formats/scenario/scenario.hpp"

namespace plumbline {

/// A scenario as a replay of the spelunky.ai port.
struct FormattedReplay {
    std::string text;
    int first_frame = 0;  ///< The replay's frame that is the scenario's step 0.
};

/// Returns the first key of `scenario` that no replay can express, such as "generate" or "place".
std::optional<std::string> find_inexpressible_key(const Scenario& scenario);

/// A custom level is loaded through the game's menus. Throws `InputError` with the result of
/// `find_inexpressible_key`, if it has one.
FormattedReplay format_replay(const Scenario& scenario);

}  // namespace plumbline
