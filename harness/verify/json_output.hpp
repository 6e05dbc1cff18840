#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "formats/trace/name.hpp"

namespace plumbline {

/// Converts `value` as a trace stores it: an integral number has no fraction, -0.0 keeps its sign, a
/// non-finite number is a string, and an absent value is null.
nlohmann::ordered_json make_value_json(Value value);

/// Serializes `json` with `indent` spaces per level, or on one line if `indent` is negative. Invalid UTF-8
/// becomes U+FFFD, and all control characters are escaped.
std::string serialize_json(const nlohmann::ordered_json& json, int indent = -1);

/// Serializes `object` without its closing brace, as in `{"a":1,`. The caller streams at least one more
/// member, and then the brace.
std::string serialize_object_prefix(const nlohmann::ordered_json& object);

}  // namespace plumbline
