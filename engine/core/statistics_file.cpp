#include "core/statistics_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <ranges>
#include <string_view>

#include "core/custom_levels.hpp"
#include "core/errors.hpp"

namespace plumbline::engine {
namespace {

/// Consecutive lines of stats.txt, each with a counter after a label. Line numbers start at 1.
struct CounterLines {
    int first, last;
    std::size_t label_width;
};
constexpr std::array<CounterLines, 9> counter_lines{{{5, 6, 20},
                                                     {8, 9, 20},
                                                     {11, 15, 20},
                                                     {17, 18, 20},
                                                     {20, 22, 20},
                                                     {26, 41, 14},
                                                     {47, 70, 14},
                                                     {74, 85, 14},
                                                     {89, 111, 14}}};

/// Returns true for blank text, which the game reads as 0, and for a decimal number between spaces, with
/// an optional exponent.
bool is_counter_text(std::string_view text) {
    const std::size_t begin = text.find_first_not_of(' ');
    if (begin == std::string_view::npos) return true;
    text = text.substr(begin, text.find_last_not_of(' ') + 1 - begin);
    double value = 0;
    const char* const end = std::to_address(text.end());
    return text.find_first_not_of("+-.0123456789Ee") == std::string_view::npos &&
           std::from_chars(std::to_address(text.begin()), end, value) == std::from_chars_result{end, {}};
}

void check_counter_line(int line_number, std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.find_first_of("\r\x1A") != std::string_view::npos)
        throw_unmodelled(std::format("stats.txt with a control character in line {}", line_number));
    for (const auto [first, last, label_width] : counter_lines) {
        if (line_number < first || line_number > last) continue;
        if (!is_counter_text(line.substr(std::min(label_width, line.size()))))
            throw_unmodelled(std::format("stats.txt with no decimal number after column {} of line {}",
                                         label_width, line_number));
    }
}

}  // namespace

void check_statistics_file(const GameFiles& files) {
    for (const auto& [path, contents] : files) {
        if (to_upper_ascii(path) != "STATS.TXT") continue;
        int line_number = 0;
        for (const auto line :
             contents | std::views::split('\n') | std::views::take(counter_lines.back().last))
            check_counter_line(++line_number, std::string_view{line});
    }
}

}  // namespace plumbline::engine
