#include <format>
#include <stdexcept>

#include "support/base64.hpp"
#include "support/system/system.hpp"
#include "support/system/windows/win32.hpp"

// These need <windows.h> first.
#include <bcrypt.h>
#include <wincrypt.h>

namespace plumbline {

std::string encode_base64(std::string_view bytes) {
    if (bytes.empty()) return "";
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    auto capacity = static_cast<DWORD>(text.size() + 1);  // With the null terminator.
    require_success(CryptBinaryToStringA(reinterpret_cast<const BYTE*>(bytes.data()),
                                         static_cast<DWORD>(bytes.size()),
                                         CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, text.data(), &capacity));
    return text;
}

Sha256Digest compute_sha256(std::string_view bytes) {
    Sha256Digest digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    NTSTATUS status = BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    if (status >= 0) {
        status =
            BCryptHash(algorithm, nullptr, 0, reinterpret_cast<PUCHAR>(const_cast<char*>(bytes.data())),
                       static_cast<ULONG>(bytes.size()), digest.data(), static_cast<ULONG>(digest.size()));
        BCryptCloseAlgorithmProvider(algorithm, 0);
    }
    if (status < 0)
        throw std::runtime_error(
            std::format("BCryptHash failed with status {:#x}", static_cast<ULONG>(status)));
    return digest;
}

}  // namespace plumbline
