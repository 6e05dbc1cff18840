#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// Returns the SHA-256 digest of `bytes` in lower-case hexadecimal.
std::string compute_sha256_hex(std::string_view bytes);

}  // namespace plumbline
