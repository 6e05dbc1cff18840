#pragma once

#include "plumbline/boot.hpp"

namespace plumbline::engine {

/// Stops the run if `files` has a stats.txt in which a counter is not a decimal number. The game reads that
/// file at boot. The counters affect no rule.
void check_statistics_file(const GameFiles& files);

}  // namespace plumbline::engine
