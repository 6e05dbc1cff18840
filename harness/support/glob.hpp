#pragma once

#include <string_view>

namespace plumbline {

/// Whether all of `text` matches the shell pattern `pattern`: `*` matches any bytes, `?` one byte, and
/// `[a-c]` or `[!a-c]` one byte of a set. A backslash makes the next byte literal.
bool matches_glob(std::string_view pattern, std::string_view text);

}  // namespace plumbline
