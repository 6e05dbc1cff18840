#include "support/sha256.hpp"

#include <cstdint>
#include <format>

#include "support/system/system.hpp"

namespace plumbline {

std::string compute_sha256_hex(std::string_view bytes) {
    std::string hex;
    for (const std::uint8_t byte : compute_sha256(bytes)) hex += std::format("{:02x}", byte);
    return hex;
}

}  // namespace plumbline
