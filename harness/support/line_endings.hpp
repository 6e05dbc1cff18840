#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// Replaces each CRLF with LF. Git converts text files to CRLF in a checkout on Windows.
inline std::string normalize_line_endings(std::string_view text) {
    std::string normalized;
    normalized.reserve(text.size());
    for (std::size_t offset = 0; (offset = text.find("\r\n")) != std::string_view::npos;) {
        normalized += text.substr(0, offset);
        text.remove_prefix(offset + 1);
    }
    return normalized.append(text);
}

}  // namespace plumbline
