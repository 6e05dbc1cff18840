// Reads the members of a JSON object in a `.jsonl` trace. An error names the member's `key`.
#pragma once

#include <simdjson.h>

#include <cstdint>
#include <string_view>

namespace plumbline {

/// Python's `json.dumps` and C's `printf` write these tokens, which JSON does not have.
void reject_non_finite_token(std::string_view key, std::string_view token);

/// Calls `visit(key, value)` for each member of `object`, and skips members that are null.
template <typename Visitor>
void for_each_member(simdjson::ondemand::object object, Visitor visit) {
    for (simdjson::ondemand::field member : object) {
        const std::string_view key = member.unescaped_key();
        simdjson::ondemand::value value = member.value();
        if (const std::string_view token = value.raw_json_token(); token.size() > 1)
            reject_non_finite_token(key, token);
        if (!value.is_null().value()) visit(key, value);
    }
}

std::string_view read_string_member(std::string_view key, simdjson::ondemand::value value);
double read_number_member(std::string_view key, simdjson::ondemand::value value);
std::uint32_t read_integer_member(std::string_view key, simdjson::ondemand::value value,
                                  std::uint32_t max_value);

}  // namespace plumbline
