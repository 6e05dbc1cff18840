#pragma once

#include <string_view>

#include "support/checksum.hpp"

namespace plumbline {

inline constexpr std::string_view checksum_key = "checksum";

/// Returns the format that adds `checksum_key` as the last member of a result of `format_scenario`.
inline ChecksumFormat get_scenario_checksum_format() {
    return {.prefix = ",\n  \"checksum\": \"", .suffix = "\"\n}\n", .replaced_end = "\n}\n"};
}

}  // namespace plumbline
