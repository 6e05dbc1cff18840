#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <format>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>
#include <vector>

namespace plumbline {
namespace {

bool is_ascii_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }

/// Detects the control characters U+0080 to U+009F. U+009B starts a terminal escape sequence.
bool is_c1_control(const std::string& utf8, std::size_t offset) {
    return utf8[offset] == '\xC2' && static_cast<unsigned char>(utf8[offset + 1]) < 0xA0;
}

std::size_t compute_edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, std::size_t{0});
    for (const char character : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t min_cost =
                std::min({row[j] + 1, row[j + 1] + 1, diagonal + (character == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], min_cost);
        }
    }
    return row.back();
}

}  // namespace

char* write_number(char* out, double value) {
    if (value == 0 && std::signbit(value)) return std::ranges::copy(std::string_view("-0.0"), out).out;
    if (std::abs(value) < 1e18) {
        const auto integer = static_cast<std::int64_t>(value);
        if (static_cast<double>(integer) == value)
            return std::to_chars(out, out + max_number_length, integer).ptr;
    }
    // The notation of Python's `repr`. Stored traces and scenario hashes depend on it.
    const bool is_fixed = std::abs(value) >= 1e-4 && std::abs(value) < 1e16;
    return std::to_chars(out, out + max_number_length, value,
                         is_fixed ? std::chars_format::fixed : std::chars_format::scientific)
        .ptr;
}

std::string format_number(double value) {
    std::array<char, max_number_length> text{};
    return {text.data(), write_number(text.data(), value)};
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t offset = 0; (offset = text.find(from, offset)) != std::string::npos; offset += to.size())
        text.replace(offset, from.size(), to);
    return text;
}

std::string to_json_string(std::string_view text) {
    return escape_c1_controls(
        nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::string escape_c1_controls(std::string json) {
    if (!json.contains('\xC2')) return json;
    std::string escaped;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        escaped += is_c1_control(json, offset)
                       ? std::format("\\u{:04x}", static_cast<unsigned char>(json[++offset]))
                       : std::string(1, json[offset]);
    }
    return escaped;
}

std::string escape_markup(std::string_view text) {
    // XML cannot represent control characters, invalid UTF-8, U+FFFE or U+FFFF.
    const std::string sanitized =
        replace_all(replace_all(sanitize_text(text), "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
    std::string escaped;
    for (const char c : sanitized) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char c : sanitize_line(text)) {
        if (std::string_view("\\`*_[]<>|&~#$").contains(c)) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string sanitize_text(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    const std::string valid_utf8 =
        is_ascii ? std::string(text) : nlohmann::json::parse(to_json_string(text)).get<std::string>();
    std::string result;
    for (std::size_t offset = 0; offset < valid_utf8.size(); ++offset) {
        const bool is_c1 = is_c1_control(valid_utf8, offset);
        result += is_c1 || (is_ascii_control(valid_utf8[offset]) && valid_utf8[offset] != '\n')
                      ? '?'
                      : valid_utf8[offset];
        if (is_c1) ++offset;
    }
    return result;
}

std::string sanitize_line(std::string_view text) {
    std::string line = sanitize_text(text);
    std::ranges::replace(line, '\n', '?');
    return line;
}

std::string quote_text(std::string_view text) {
    constexpr std::size_t max_length = 80;
    return to_json_string(text.size() <= max_length ? std::string(text)
                                                    : std::string(text.substr(0, max_length)) + "...");
}

std::string format_integer(std::int64_t value) {
    std::string text = std::to_string(value);
    const std::size_t sign_length = value < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign_length + 3;) text.insert(end -= 3, 1, ',');
    return text;
}

std::string format_count(std::int64_t count, std::string_view noun) {
    return std::format("{} {}{}", format_integer(count), noun, count == 1 ? "" : "s");
}

std::string format_list(std::span<const std::string> items, std::size_t max_items) {
    if (items.size() <= max_items) return std::format("{}", join_text(items, ", "));
    return std::format("{} and {} more", join_text(items.first(max_items), ", "), items.size() - max_items);
}

std::string to_lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return result;
}

std::string_view trim_whitespace(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(whitespace_characters), text.size()));
    return text.substr(0, text.find_last_not_of(whitespace_characters) + 1);
}

std::string suggest_correction(std::string_view word, std::span<const std::string_view> choices) {
    const std::string lower_case_word = to_lower_case(word.substr(0, 64));
    std::string_view closest_choice;
    // At equal distance, prefer a choice of the same length, because a transposition counts as two edits.
    std::pair min_distance(std::min<std::size_t>(lower_case_word.size(), 2 + lower_case_word.size() / 4),
                           false);
    for (const std::string_view choice : choices) {
        if (const std::pair distance(compute_edit_distance(lower_case_word, to_lower_case(choice)),
                                     choice.size() != lower_case_word.size());
            distance < min_distance) {
            min_distance = distance;
            closest_choice = choice;
        }
    }
    if (!closest_choice.empty()) return std::format("did you mean \"{}\"?", closest_choice);
    if (choices.empty() || choices.size() > 32) return "check its spelling";
    return std::format("use one of: {}", join_text(choices, ", "));
}

}  // namespace plumbline
