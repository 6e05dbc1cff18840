#include "support/checksum.hpp"

#include "support/line_endings.hpp"
#include "support/sha256.hpp"

namespace plumbline {

std::string ChecksumFormat::add_checksum(std::string content) const {
    const std::string digest = compute_sha256_hex(salt + content);
    content.resize(content.size() - replaced_end.size());
    content.append(prefix).append(digest).append(suffix);
    return content;
}

bool ChecksumFormat::has_valid_checksum(std::string_view bytes) const {
    const std::string text = normalize_line_endings(bytes);
    const std::size_t offset = text.rfind(prefix);
    return offset != std::string::npos && text == add_checksum(text.substr(0, offset).append(replaced_end));
}

}  // namespace plumbline
