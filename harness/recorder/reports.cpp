#include "recorder/reports.hpp"

#include <sstream>
#include <utility>

namespace plumbline {
namespace {

constexpr std::size_t max_report_bytes = 1U << 20U;

/// The runner formats its messages for a dialog box, with line breaks and separator lines.
std::string collapse_whitespace(std::string_view message) {
    std::istringstream words{std::string(message)};
    std::string line;
    for (std::string word; words >> word;) {
        if (word.starts_with("___")) continue;
        line += line.empty() ? word : " " + word;
    }
    return line;
}

}  // namespace

protocol::ReportType ReportReader::next() {
    const auto size = protocol::Reader(read_bytes(sizeof(std::uint32_t))).read<std::uint32_t>();
    if (size > max_report_bytes) throw GameProcessError("the game's output is not a valid probe report");
    body_ = protocol::Reader(read_bytes(size));
    const auto report = body_.read<protocol::ReportType>();
    if (report == protocol::ReportType::failure) throw GameError(collapse_whitespace(body_.read_text()));
    return report;
}

std::string_view ReportReader::read_bytes(std::size_t size) {
    while (buffer_.size() - read_offset_ < size) {
        buffer_.erase(0, std::exchange(read_offset_, 0));
        fill_buffer_(buffer_);
    }
    return std::string_view(buffer_).substr(std::exchange(read_offset_, read_offset_ + size), size);
}

}  // namespace plumbline
