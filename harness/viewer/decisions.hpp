#pragma once

#include <string>

#include "compare/options.hpp"
#include "inspect/step_range.hpp"

namespace plumbline {

/// Formats the comparer's results for `steps` as the `decisions` of page/data.d.ts. The first entry includes
/// the pairs and differences that persist from earlier steps.
std::string format_decisions_json(DeltaSource& expected, DeltaSource& actual, const CompareOptions& options,
                                  StepRange steps);

}  // namespace plumbline
