#pragma once

#include "claims/evaluation.hpp"

namespace plumbline {

/// Measures the statistic of `odds` on the start states of its scenarios' goldens.
CheckResult check_odds_on_recordings(const OddsCheck& odds);

/// Measures the statistic of `odds` on 100 levels that the engine generates from the first scenario's rooms.
CheckResult check_odds_on_engine(const OddsCheck& odds, const PlayOptions& options);

}  // namespace plumbline
