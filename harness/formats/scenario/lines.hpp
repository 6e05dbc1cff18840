#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// One line of a file that is being imported.
struct ImportLine {
    std::string_view text;
    const std::filesystem::path* file = nullptr;
    int number = 0;

    /// Throws an `InputError` about this line.
    [[noreturn]] void throw_error(std::string_view problem) const;

    /// Parses `word`, which must be an integer from 0 to `max_steps`.
    int parse_step_count(std::string_view word) const;
};

/// Splits `block.text` into lines without trailing whitespace, numbered from `block.number`.
std::vector<ImportLine> split_raw_lines(const ImportLine& block);

/// Like `split_raw_lines`, but also removes leading whitespace and trailing blank lines.
std::vector<ImportLine> split_trimmed_lines(const ImportLine& block);

/// Splits `text` at whitespace.
std::vector<std::string_view> split_at_whitespace(std::string_view text);

/// Returns `std::nullopt` unless all of `word` is a finite number.
std::optional<double> parse_finite_number(std::string_view word);

/// Throws `InputError` without a location unless `word` is an integer in the range. `noun` names it there.
int parse_integer(std::string_view word, int min_value, int max_value, std::string_view noun);

/// Returns `text` without a UTF-8 byte-order mark. Throws `InputError` for UTF-16.
std::string_view remove_byte_order_mark(std::string_view text, const std::filesystem::path& file);

/// Drops NUL and non-ASCII bytes, so that keywords are found with any byte-order mark and in UTF-16.
std::string extract_lower_case_ascii(std::string_view text);

/// Converts user-written `rows` to a scenario's `level`. Throws `InputError` for an unknown tile.
std::vector<std::string> parse_level_rows(std::span<const ImportLine> rows);

}  // namespace plumbline
