#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "formats/scenario/play.hpp"

namespace plumbline::fuzz {

/// Returns the number of steps that a scenario needs to reproduce the fault, or `std::nullopt`.
using ReproductionTest = std::function<std::optional<int>(const Scenario&)>;

/// Removes steps, presses, tiles and settings from `scenario` while `test` still reproduces the fault. Stops
/// when no removal succeeds, or at `deadline`.
Scenario shrink_scenario(Scenario scenario, const ReproductionTest& test,
                         std::chrono::steady_clock::time_point deadline, const PlayOptions& options = {});

}  // namespace plumbline::fuzz
