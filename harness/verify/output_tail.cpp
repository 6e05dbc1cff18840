#include "verify/output_tail.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <sstream>

#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_quoted_line_count = 20;
constexpr std::size_t max_reason_length = 160;

std::string format_reason(const std::string& line) {
    const std::string reason = line.substr(line.find_first_not_of(' '));
    return reason.size() <= max_reason_length ? reason
                                              : sanitize_text(reason.substr(0, max_reason_length)) + "...";
}

/// Whether `line` contains an error keyword. Indented lines are stack frames, and never match.
bool is_error_line(const std::string& line) {
    constexpr std::array keywords{"error", "exception", "panic", "assert", "fatal"};
    const std::string lower_case_line = to_lower_case(line);
    return !line.starts_with(' ') && std::ranges::any_of(keywords, [&](const char* keyword) {
        return lower_case_line.contains(keyword);
    });
}

}  // namespace

OutputTail::OutputTail(std::string_view output) {
    std::istringstream text(replace_all(replace_all(std::string(output), "\t", "    "), "\r", "\n"));
    for (std::string line; std::getline(text, line);) {
        if (line.find_first_not_of(' ') != std::string::npos) lines_.push_back(sanitize_line(line));
    }
}

std::string OutputTail::format_quoted_lines() const {
    std::string text;
    for (const std::string& line : std::span(lines_).last(std::min(lines_.size(), max_quoted_line_count)))
        text += "  | " + line + '\n';
    return text;
}

std::string OutputTail::get_last_line() const { return lines_.empty() ? "" : format_reason(lines_.back()); }

std::string OutputTail::find_error_line() const {
    const auto error_line = std::ranges::find_last_if(lines_, is_error_line).begin();
    return error_line == lines_.end() ? get_last_line() : format_reason(*error_line);
}

std::string mask_step_numbers(std::string reason) {
    for (const std::string_view keyword : {"step ", "Step ", "frame "}) {
        for (std::size_t offset = 0; (offset = reason.find(keyword, offset)) != std::string::npos;) {
            offset += keyword.size();
            const std::size_t end = std::min(reason.find_first_not_of("0123456789", offset), reason.size());
            if (end > offset) reason.replace(offset, end - offset, "N");
        }
    }
    return reason;
}

}  // namespace plumbline
