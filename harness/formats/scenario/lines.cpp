#include "formats/scenario/lines.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "formats/scenario/scenario.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

void ImportLine::throw_error(std::string_view problem) const {
    throw InputError(*file, std::format("line {}", number), problem);
}

int ImportLine::parse_step_count(std::string_view word) const {
    const auto value = parse_finite_number(word);
    if (!value || *value < 0 || *value > max_steps || *value != std::floor(*value)) {
        throw_error(std::format("{} is not an integer from 0 to {}", quote_text(word), max_steps));
    }
    return static_cast<int>(*value);
}

std::vector<ImportLine> split_raw_lines(const ImportLine& block) {
    std::vector<ImportLine> lines;
    int number = block.number;
    for (std::string_view rest = block.text; !rest.empty(); ++number) {
        const std::string_view text = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        lines.push_back(
            {text.substr(0, text.find_last_not_of(whitespace_characters) + 1), block.file, number});
        rest.remove_prefix(text.size());
    }
    return lines;
}

std::vector<ImportLine> split_trimmed_lines(const ImportLine& block) {
    std::vector<ImportLine> lines = split_raw_lines(block);
    for (ImportLine& line : lines) line.text = trim_whitespace(line.text);
    const auto is_blank = [](const ImportLine& line) { return line.text.empty(); };
    while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    return lines;
}

std::vector<std::string_view> split_at_whitespace(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim_whitespace(text); !text.empty();
         text = trim_whitespace(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(whitespace_characters)));
    }
    return words;
}

std::optional<double> parse_finite_number(std::string_view word) {
    const auto value = parse_number<double>(word);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

int parse_integer(std::string_view word, int min_value, int max_value, std::string_view noun) {
    const auto value = parse_finite_number(word.substr(word.starts_with('+') ? 1 : 0));
    if (!value || *value < min_value || *value > max_value || *value != std::floor(*value)) {
        throw InputError(std::format("{} {} is not an integer from {} to {}", noun, quote_text(word),
                                     min_value, max_value));
    }
    return static_cast<int>(*value);
}

std::string_view remove_byte_order_mark(std::string_view text, const std::filesystem::path& file) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw InputError(file, "", "the file is encoded in UTF-16; save it as UTF-8");
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string extract_lower_case_ascii(std::string_view text) {
    std::string ascii_text = to_lower_case(text);
    std::erase_if(ascii_text, [](unsigned char symbol) { return symbol == 0 || symbol > 0x7F; });
    return ascii_text;
}

std::vector<std::string> parse_level_rows(std::span<const ImportLine> rows) {
    if (rows.size() > level_rows)
        rows[level_rows].throw_error(std::format("a level has {} rows at most", level_rows));
    std::vector<std::string> level;
    for (const ImportLine& row : rows) {
        if (const auto* invalid_tile = std::ranges::find_if_not(row.text, is_tile);
            invalid_tile != row.text.end()) {
            row.throw_error(std::format("{} in column {} is not one of the editor's tiles; an empty one is 0",
                                        quote_text({invalid_tile, 1}), invalid_tile - row.text.begin() + 1));
        }
        if (row.text.size() > level_columns) {
            row.throw_error(
                std::format("the row has {} tiles; the maximum is {}", row.text.size(), level_columns));
        }
        level.emplace_back(row.text);
    }
    return remove_level_padding(std::move(level));
}

}  // namespace plumbline
