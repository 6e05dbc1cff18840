#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <format>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace plumbline {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";  ///< In UTF-8.

/// The maximum number of characters that `write_number` writes.
inline constexpr std::size_t max_number_length = 32;

/// Writes the shortest text that parses back to `value` (`3`, `-0.0`, `1e-05`), and returns the end pointer.
char* write_number(char* out, double value);
std::string format_number(double value);

/// Returns `nullopt` unless all of `text` is a decimal number in the range of `Number`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Encodes `text` as a JSON string, with quotes. Invalid UTF-8 bytes become U+FFFD.
std::string to_json_string(std::string_view text);

/// Encodes `texts` as a JSON array of strings.
template <typename Texts>
std::string to_json_string_array(const Texts& texts) {
    std::string elements;
    for (const std::string_view text : texts)
        elements.append(elements.empty() ? "" : ",").append(to_json_string(text));
    return '[' + elements + ']';
}

/// Escapes U+0080 to U+009F in JSON text. JSON allows them unescaped, but terminals interpret them.
std::string escape_c1_controls(std::string json);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// Escapes `text` for use as character data or an attribute value in XML or HTML.
std::string escape_markup(std::string_view text);

/// Escapes `text` as one literal line of Markdown, which is also valid in a table cell.
std::string escape_markdown(std::string_view text);

/// Replaces invalid UTF-8 and every control character except newline, so that `text` cannot inject terminal
/// escape sequences.
std::string sanitize_text(std::string_view text);

/// Like `sanitize_text`, but also replaces newlines: GitHub Actions runs a line that starts with `::`.
std::string sanitize_line(std::string_view text);

/// Quotes user input for a message, as one line that is truncated after 80 bytes.
std::string quote_text(std::string_view text);

/// Formats each element of `range` with `{}`, and joins the results with `separator`.
template <typename Range>
std::string join_text(Range&& range, std::string_view separator) {
    std::string text;
    for (std::string_view prefix; const auto& element : std::forward<Range>(range))
        std::format_to(std::back_inserter(text), "{}{}", std::exchange(prefix, separator), element);
    return text;
}

/// Formats `value` with thousands separators: "1,200".
std::string format_integer(std::int64_t value);

/// Formats `count` with the singular or plural of `noun`: "1 step", "1,200 steps".
std::string format_count(std::int64_t count, std::string_view noun);

/// Returns "a, b, c", or "a, b and 7 more" if there are more than `max_items` items.
std::string format_list(std::span<const std::string> items, std::size_t max_items);

std::string to_lower_case(std::string_view text);

inline constexpr std::string_view whitespace_characters = " \t\r\n";

/// Returns `text` without leading and trailing whitespace.
std::string_view trim_whitespace(std::string_view text);

/// Returns a hint for the unknown name `word`: `did you mean "jump"?`, or a list of up to 32 `choices`.
std::string suggest_correction(std::string_view word, std::span<const std::string_view> choices);

}  // namespace plumbline
