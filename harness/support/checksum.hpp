#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// How a file ends with the SHA-256 of its other content. A valid checksum shows that nobody has edited the
/// file, so that a command may replace it.
struct ChecksumFormat {
    std::string_view prefix, suffix;  ///< The text before and after the hexadecimal digest.
    std::string_view replaced_end{};  ///< The end of the content, which the checksum replaces.
    std::string salt{};               ///< Hashed before the content.

    /// Returns `content`, which must end with `replaced_end`, with its checksum.
    std::string add_checksum(std::string content) const;
    /// Whether `bytes` are a result of `add_checksum`, with LF or CRLF line endings.
    bool has_valid_checksum(std::string_view bytes) const;
};

}  // namespace plumbline
