#include "support/table.hpp"

#include <algorithm>
#include <format>

#include "support/text.hpp"

namespace plumbline {

std::string format_table(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t index = 0; index < row.size(); ++index)
            widths[index] = std::max(widths[index], row[index].size());
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line = "  ";
        for (std::size_t index = 0; index < row.size(); ++index)
            line += std::format("{:<{}}", row[index], widths[index] + 2);
        text += sanitize_line(line.erase(line.find_last_not_of(' ') + 1)) + '\n';
    }
    return text;
}

}  // namespace plumbline
