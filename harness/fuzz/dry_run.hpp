#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/scenario/play.hpp"
#include "formats/scenario/scenario.hpp"
#include "formats/trace/delta.hpp"

namespace plumbline::fuzz {

/// The result of playing a scenario on the engine, before it is compared with a target.
struct DryRun {
    struct Stop {
        std::string cause;  ///< The unmodelled feature.
        Scenario scenario;  ///< Ends with the step that the engine could not play.
    };

    /// Truncated when play ends, before a `stop`, or 20 steps after a death that does not end play within 100
    /// steps.
    Scenario scenario;
    /// Empty if the engine could not build the level.
    Deltas deltas;
    std::optional<Stop> stop;
};

/// Whether a dry run is truncated after the player's death. Use `full` if the scenario's last step matters.
/// A run from boot is never trimmed, because it continues after a death.
enum class DryRunLength : std::uint8_t { trimmed, full };

/// The deltas have draw calls if `scenario` asks for them.
DryRun perform_dry_run(Scenario scenario, const PlayOptions& options = {},
                       DryRunLength length = DryRunLength::trimmed);

/// Sets the length of `scenario` to `step_count`, and removes later presses and events.
void truncate_scenario(Scenario& scenario, int step_count);

}  // namespace plumbline::fuzz
