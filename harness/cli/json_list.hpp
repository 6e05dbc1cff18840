#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

namespace plumbline {

/// Returns the JSON document {"format": `format`, `key`: `entries`}, with one entry per line.
/// Bytes that are not UTF-8 become U+FFFD.
std::string format_json_list(std::string_view format, std::string_view key,
                             std::span<const nlohmann::ordered_json> entries);

}  // namespace plumbline
