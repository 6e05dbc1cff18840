#include "levels/level_file.hpp"

#include <algorithm>
#include <charconv>

#include "core/errors.hpp"
#include "gm/real.hpp"
#include "plumbline/setup.hpp"

namespace plumbline::engine {
namespace {

/// A text file, as the runner's `file_text_` functions read it.
class TextFileReader {
public:
    explicit TextFileReader(std::string_view text) : remaining_(text) {}

    bool is_at_end() const {
        if (remaining_.starts_with('\x1a') && remaining_.contains('\n'))
            throw_unmodelled("a level file with lines after a Ctrl-Z character");
        return remaining_.empty();
    }

    /// Reads up to a line feed or a Ctrl-Z, which it does not consume, and drops every carriage return.
    std::string read_string() {
        std::string line{remaining_.substr(0, remaining_.find_first_of("\n\x1a"))};
        remaining_.remove_prefix(line.size());
        std::erase(line, '\r');
        return line;
    }
    std::string read_next_line() {
        const std::size_t line_end = remaining_.find('\n');
        remaining_.remove_prefix(line_end == std::string_view::npos ? remaining_.size() : line_end + 1);
        return read_string();
    }

private:
    std::string_view remaining_;
};

/// Reads a count, and then that many lines.
std::vector<std::string> read_string_list(TextFileReader& reader, std::string_view count_name) {
    constexpr int max_array_size = 32'000;
    std::vector<std::string> strings;
    if (reader.is_at_end()) return strings;
    const gm::Real count{parse_level_number(reader.read_next_line(), count_name)};
    if (count > max_array_size)
        throw_original_error(std::string{"a level file's "}.append(count_name).append(" exceeds 32000"));
    for (int index = 0; index < count; ++index) strings.push_back(reader.read_next_line());
    return strings;
}

}  // namespace

double parse_level_number(std::string_view text, std::string_view field_name) {
    const std::size_t first = text.find_first_not_of(' ');
    if (first == std::string_view::npos) return 0;
    const std::string_view number = text.substr(first, text.find_last_not_of(' ') + 1 - first);
    const auto describe_field = [&] { return std::string{"a level file's "}.append(field_name); };
    if (number.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        throw_original_error(describe_field() + " is not a number");
    const std::string_view digits = number.substr(number.starts_with('+') && !number.starts_with("+-"));
    const char* const last = std::to_address(digits.end());
    double value = 0;
    if (std::from_chars(std::to_address(digits.begin()), last, value) != std::from_chars_result{last, {}})
        throw_unmodelled(describe_field() + " that is an incomplete number or out of range");
    return value;
}

LevelFile parse_level_file(std::string_view text) {
    TextFileReader reader{text};
    LevelFile file;
    for (int row = 0; row < level_rows; ++row)
        file.rows.push_back(
            (row == 0 ? reader.read_string() : reader.read_next_line()).substr(0, level_columns));
    file.author = reader.read_next_line();
    reader.read_next_line();  // The music.
    for (std::string* field : {&file.life, &file.bombs, &file.ropes, &file.next_name})
        *field = reader.read_next_line();
    file.door_names = read_string_list(reader, "door count");
    file.sign_texts = read_string_list(reader, "sign count");
    return file;
}

}  // namespace plumbline::engine
