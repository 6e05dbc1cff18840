#pragma once

#include "formats/trace/delta.hpp"

namespace plumbline {

/// Consecutive steps, both ends included.
struct StepRange {
    int first = start_step;
    int last = max_steps;

    bool contains(int step) const { return first <= step && step <= last; }
};

}  // namespace plumbline
