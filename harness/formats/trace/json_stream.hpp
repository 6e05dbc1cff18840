#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace plumbline {

/// Splits a JSON file of any size into values that can be parsed one at a time.
///
/// The caller consumes the outer brackets and commas. This class only finds the end of each value, and does
/// not validate its content.
class JsonStream {
public:
    static constexpr std::size_t max_value_bytes = std::size_t{16} << 20U;
    static constexpr int max_depth = 32;
    /// The number of readable bytes after the end of a value, which simdjson requires.
    static constexpr std::size_t padding_bytes = 64;

    explicit JsonStream(const std::filesystem::path& path);

    /// Skips whitespace, and returns whether the file ends there.
    bool is_at_end();
    /// Skips whitespace, and consumes `symbol` if it is the next character.
    bool accept_symbol(char symbol);
    /// Consumes the next value. The returned text is valid until the next call.
    std::string_view read_value();
    /// A fast guess at the next value: the current line up to its last closing brace, or an empty string.
    /// The text is not consumed.
    std::string_view peek_line_object();
    /// Reads ahead to the end of the current line, so that `peek_line_object` also finds a long line.
    void buffer_line();
    void consume_text(std::string_view text) { read_offset_ += text.size(); }
    void rewind();

    /// Throws `InputError` for the current position, or for `position`, a pointer into the last value.
    [[noreturn]] void throw_error(std::string_view message, const char* position = nullptr) const;
    /// Throws `InputError` with the message "expected EXPECTED, but found ...".
    [[noreturn]] void throw_unexpected_token(std::string_view expected);

private:
    struct TextPosition {
        std::size_t line = 1, column = 1;
    };

    bool refill_buffer();
    TextPosition compute_position(const char* position) const;
    std::size_t scan_bare_token();
    std::size_t scan_delimited_value();

    InputFile file_;
    std::vector<char> buffer_;
    std::size_t read_offset_ = 0, end_offset_ = 0;  ///< The unconsumed range of `buffer_`.
    TextPosition buffer_position_;                  ///< The file position of the first byte in `buffer_`.
};

}  // namespace plumbline
