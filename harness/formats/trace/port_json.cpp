#include "formats/trace/port_json.hpp"

#include <cmath>
#include <format>
#include <limits>
#include <optional>

#include "formats/trace/json_number.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

namespace json = simdjson::ondemand;

/// JSON has no infinity or NaN, so the port writes `"NaN"` or `{"real": "inf"}`.
std::optional<double> parse_quoted_number(std::string_view text) {
    const std::optional<double> number = parse_number<double>(text);
    return number && std::isnan(*number) ? std::numeric_limits<double>::quiet_NaN() : number;
}

}  // namespace

void reject_non_finite_token(std::string_view key, std::string_view token) {
    const std::size_t sign_length = token.starts_with('-') ? 1 : 0;
    if (token.find_first_of("NnIi") != sign_length || token.starts_with("null")) return;
    token = token.substr(0, token.find_first_of(" \t\r\n"));
    throw InputError(
        std::format(R"({} is a bare {}, which is not JSON; write "NaN", "inf" or "-inf" in quotes)",
                    quote_text(key), sanitize_line(token.substr(0, 40))));
}

std::string_view read_string_member(std::string_view key, json::value value) {
    std::string_view text;
    if (value.get_string().get(text) != simdjson::SUCCESS)
        throw InputError(quote_text(key) + " must be a name in quotes");
    return text;
}

double read_number_member(std::string_view key, json::value value) {
    std::optional<double> number;
    switch (value.type()) {
        case json::json_type::boolean: number = value.get_bool().value() ? 1 : 0; break;
        case json::json_type::string: number = parse_quoted_number(value.get_string()); break;
        case json::json_type::object:
            for_each_member(value.get_object(), [&](std::string_view inner_key, json::value inner_value) {
                if (inner_key == "real" && inner_value.type() != json::json_type::object)
                    number = read_number_member(key, inner_value);
            });
            break;
        default: number = read_json_number(value);
    }
    if (!number) throw InputError(quote_text(key) + " must be a number");
    return *number;
}

std::uint32_t read_integer_member(std::string_view key, json::value value, std::uint32_t max_value) {
    const double number = read_number_member(key, value);
    const bool is_in_range = number >= 0 && number <= max_value;  // False for NaN.
    if (!is_in_range || number != std::floor(number))
        throw InputError(std::format("{} must be a whole number from 0 to {}", quote_text(key), max_value));
    return static_cast<std::uint32_t>(number);
}

}  // namespace plumbline
