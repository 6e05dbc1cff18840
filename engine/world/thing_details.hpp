#pragma once

#include "gm/instance.hpp"
#include "plumbline/senses.hpp"

namespace plumbline::engine {

/// Writes the members that `ThingDetails` adds to `MovingThing`. They must have their default values.
void write_thing_details(const gm::Instance& instance, ThingDetails& thing);

}  // namespace plumbline::engine
