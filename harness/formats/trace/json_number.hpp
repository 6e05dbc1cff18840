#pragma once

#include <simdjson.h>

#include <optional>
#include <string_view>

namespace plumbline {

/// Like `read_json_number`, but parses the raw `token`, which may have trailing whitespace.
std::optional<double> parse_json_number(std::string_view token);

/// Returns the double nearest to a JSON number with any number of digits. Returns `nullopt` if the value is
/// not a number or overflows a double.
[[gnu::always_inline]] inline std::optional<double> read_json_number(simdjson::ondemand::value& value) {
    constexpr std::size_t max_safe_length = 19;  // Some versions of simdjson misread twenty digits or more.
    const std::string_view token = value.raw_json_token();
    double number = 0;
    if (token.size() <= max_safe_length && value.get_double().get(number) == simdjson::SUCCESS) return number;
    return parse_json_number(token);
}

}  // namespace plumbline
