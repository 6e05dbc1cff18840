#include "verify/json_output.hpp"

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace plumbline {

nlohmann::ordered_json make_value_json(Value value) {
    if (value.is_absent()) return nullptr;
    if (value.is_name()) return value.get_name().get_text();
    const double number = value.get_number();
    if (!std::isfinite(number)) return value.to_string();
    const bool is_negative_zero = number == 0 && std::signbit(number);
    if (std::abs(number) < 1e18 && number == std::trunc(number) && !is_negative_zero)
        return static_cast<std::int64_t>(number);
    return number;
}

std::string serialize_json(const nlohmann::ordered_json& json, int indent) {
    return escape_c1_controls(
        json.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

std::string serialize_object_prefix(const nlohmann::ordered_json& object) {
    if (object.empty()) return "{";
    std::string text = serialize_json(object);
    text.back() = ',';
    return text;
}

}  // namespace plumbline
