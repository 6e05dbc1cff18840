#include "formats/trace/json_stream.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t read_chunk_bytes = std::size_t{64} << 10U;
constexpr std::string_view truncated_file_message =
    "unexpected end of file; the writer may have stopped before it finished";

bool is_json_whitespace(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

/// The change in bracket depth for each byte value.
constexpr auto bracket_depth_deltas = [] {
    std::array<std::int8_t, 256> table{};
    table['{'] = table['['] = 1;
    table['}'] = table[']'] = -1;
    return table;
}();

}  // namespace

JsonStream::JsonStream(const std::filesystem::path& path) : file_(path) {}

void JsonStream::rewind() {
    file_.rewind();
    read_offset_ = end_offset_ = 0;
    buffer_position_ = {};
}

bool JsonStream::refill_buffer() {
    if (end_offset_ - read_offset_ > max_value_bytes) {
        throw_error(std::format("one value exceeds the limit of {} MiB", max_value_bytes >> 20U));
    }
    const bool is_first_read = end_offset_ == 0 && buffer_position_.line == 1 && buffer_position_.column == 1;
    if (read_offset_ > 0) {
        buffer_position_ = compute_position(&buffer_[read_offset_]);
        std::memmove(buffer_.data(), &buffer_[read_offset_], end_offset_ - read_offset_);
        end_offset_ -= read_offset_;
        read_offset_ = 0;
    }
    buffer_.resize(std::max(buffer_.size(), end_offset_ + read_chunk_bytes + padding_bytes));
    const std::size_t byte_count = file_.read({&buffer_[end_offset_], read_chunk_bytes});
    end_offset_ += byte_count;
    if (is_first_read && std::string_view(buffer_.data(), end_offset_).starts_with(byte_order_mark))
        read_offset_ = byte_order_mark.size();
    return byte_count > 0;
}

bool JsonStream::is_at_end() {
    do {
        while (read_offset_ < end_offset_ && is_json_whitespace(buffer_[read_offset_])) ++read_offset_;
    } while (read_offset_ == end_offset_ && refill_buffer());
    return read_offset_ == end_offset_;
}

bool JsonStream::accept_symbol(char symbol) {
    if (is_at_end() || buffer_[read_offset_] != symbol) return false;
    ++read_offset_;
    return true;
}

std::string_view JsonStream::read_value() {
    if (is_at_end()) throw_error(truncated_file_message);
    const char first_character = buffer_[read_offset_];
    const std::size_t length = first_character == '{' || first_character == '[' || first_character == '"'
                                   ? scan_delimited_value()
                                   : scan_bare_token();
    if (length == 0) throw_unexpected_token("a value");
    read_offset_ += length;
    return {&buffer_[read_offset_ - length], length};
}

std::string_view JsonStream::peek_line_object() {
    if (is_at_end()) return {};
    const std::string_view remaining(&buffer_[read_offset_], end_offset_ - read_offset_);
    const std::size_t newline_offset = remaining.find('\n');
    return newline_offset == std::string_view::npos
               ? ""
               : remaining.substr(0, remaining.rfind('}', newline_offset) + 1);
}

void JsonStream::buffer_line() {
    if (is_at_end()) return;
    for (std::size_t scanned_bytes = 0;;) {
        const std::string_view remaining(&buffer_[read_offset_], end_offset_ - read_offset_);
        if (remaining.substr(scanned_bytes).contains('\n') || remaining.size() > max_value_bytes) return;
        scanned_bytes = remaining.size();
        if (!refill_buffer()) return;
    }
}

std::size_t JsonStream::scan_bare_token() {
    std::size_t length = 0;
    for (; read_offset_ + length < end_offset_ || refill_buffer(); ++length) {
        const char c = buffer_[read_offset_ + length];
        if (is_json_whitespace(c) || c == ',' || c == '}' || c == ']') break;
    }
    return length;
}

// Branches on quotes and brackets would often be mispredicted, so this loop counts them without branching.
std::size_t JsonStream::scan_delimited_value() {
    std::size_t length = 0;
    int depth = 0;
    int outside_string_mask = -1;  // A bit mask: all ones outside a string, and zero inside.
    do {
        const char* const bytes = &buffer_[read_offset_];
        for (const std::size_t available_bytes = end_offset_ - read_offset_; length < available_bytes;) {
            const auto c = static_cast<unsigned char>(bytes[length++]);
            if (c == '\\') [[unlikely]]
                ++length;
            outside_string_mask ^= -static_cast<int>(c == '"');
            depth += bracket_depth_deltas[c] & outside_string_mask;
            if (depth > max_depth) [[unlikely]]
                throw_error(std::format("brackets are nested over {} deep", max_depth), bytes + length - 1);
            if (depth == 0 && outside_string_mask != 0) [[unlikely]]
                return length;
        }
    } while (refill_buffer());
    throw_error(std::format("unterminated value: {}", truncated_file_message));
}

JsonStream::TextPosition JsonStream::compute_position(const char* position) const {
    TextPosition text_position = buffer_position_;
    std::string_view remaining(buffer_.data(), position);
    for (std::size_t newline_offset = 0; (newline_offset = remaining.find('\n')) != std::string_view::npos;) {
        text_position = {text_position.line + 1, 1};
        remaining.remove_prefix(newline_offset + 1);
    }
    text_position.column += remaining.size();
    return text_position;
}

void JsonStream::throw_error(std::string_view message, const char* position) const {
    const TextPosition text_position =
        compute_position(position == nullptr ? buffer_.data() + read_offset_ : position);
    throw InputError(file_.get_path(),
                     std::format("line {}, column {}", text_position.line, text_position.column), message);
}

void JsonStream::throw_unexpected_token(std::string_view expected) {
    if (is_at_end()) throw_error(truncated_file_message);
    const std::string_view found(&buffer_[read_offset_],
                                 std::min<std::size_t>(end_offset_ - read_offset_, 12));
    throw_error(std::format("expected {}, but found {}", expected, quote_text(found)));
}

}  // namespace plumbline
