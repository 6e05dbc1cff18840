#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

#include <cstdint>

#include "support/base64.hpp"
#include "support/system/system.hpp"

namespace plumbline {

std::string encode_base64(std::string_view bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return text;
}

Sha256Digest compute_sha256(std::string_view bytes) {
    sha256_ctx context{};
    sha256_init(&context);
    sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    Sha256Digest digest{};
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest.data());
#else
    sha256_digest(&context, digest.size(), digest.data());
#endif
    return digest;
}

}  // namespace plumbline
