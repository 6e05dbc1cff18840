#pragma once

#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "formats/scenario/play.hpp"

/// Attributes a step's RNG calls to events. A recording has only the RNG state, so the engine logs the calls.
namespace plumbline {

struct StepRngCalls {
    DrawLog log;
    Value rng_state;  ///< The RNG state after the calls.
};

/// Returns the RNG calls of `step`, or of level generation for `start_step`. Throws like `make_world`.
StepRngCalls record_rng_calls(const Scenario& scenario, const PlayOptions& options, int step);

/// Sets the RNG log of `divergence` if the two RNG states differ and the engine's matches the expected state.
void attach_rng_log(const Scenario& scenario, const PlayOptions& options, Divergence& divergence);

int count_rng_calls(const DrawLog& log);

/// Returns one line for each run of RNG calls, such as "4 to 6  oBlood create".
std::vector<std::string> format_rng_log(const DrawLog& log);

/// Like `format_rng_log`, but with a heading, and truncated if long. Empty if `divergence` has no RNG log.
std::vector<std::string> format_rng_summary(const Divergence& divergence, const std::string& scenario_file);

}  // namespace plumbline
