#pragma once

#include <functional>

#include "compare/compare.hpp"
#include "formats/trace/replay.hpp"

namespace plumbline {

/// Computes diagnostic data for `differences` at the current step of both replays. To detect a constant
/// delay, it reads further steps with `advance_both`, which returns false at the end. If `is_sparse` is set,
/// it collects no history.
Divergence diagnose_divergence(std::vector<Difference> differences, const Replay& expected,
                               const Replay& actual, bool is_sparse,
                               const std::function<bool()>& advance_both);

}  // namespace plumbline
