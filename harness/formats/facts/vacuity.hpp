#pragma once

#include <optional>
#include <string>

#include "formats/facts/fact.hpp"

namespace plumbline {

/// If no value of the compared field or count can violate `fact`, returns the reason and the likely fix.
std::optional<std::string> find_static_vacuity(const Fact& fact);

/// Returns the reason and the likely fix for a `fact` that was evaluated on no instance.
std::string describe_missing_instances(const Fact& fact);

}  // namespace plumbline
