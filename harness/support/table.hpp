#pragma once

#include <string>
#include <vector>

namespace plumbline {

/// Formats `rows` as indented lines with aligned columns.
std::string format_table(const std::vector<std::vector<std::string>>& rows);

}  // namespace plumbline
