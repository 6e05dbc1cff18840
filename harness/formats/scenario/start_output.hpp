#pragma once

#include "formats/scenario/scenario.hpp"

namespace plumbline {

/// Unmodified files that `write_scenario` wrote, and that differ from `scenario` in their `start` at most.
OutputSignature get_recorded_start_kind(const Scenario& scenario);

/// Files that `format_scenario` can replace without loss: they contain `scenario`, no comment and no
/// `$schema`.
OutputSignature get_rewritable_kind(const Scenario& scenario);

}  // namespace plumbline
