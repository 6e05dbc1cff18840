#include "formats/scenario/scenario.hpp"

#include <algorithm>
#include <format>

namespace plumbline {

UnsupportedReplayError::UnsupportedReplayError(const std::filesystem::path& file, std::string_view location,
                                               std::string_view feature)
    : InputError(file, location, std::format("the replay uses {}, which is not supported", feature)),
      feature_(feature) {}

std::vector<std::string_view> get_equipment_names(const Scenario& scenario) {
    std::vector<std::string_view> names;
    for (const auto& [name, flag] : equipment_table) {
        if (scenario.setup.*flag) names.push_back(name);
    }
    return names;
}

bool is_tile(char symbol) {
    return symbol == '0' || std::ranges::count(editor_tiles(), symbol, &TileInfo::symbol) > 0;
}

std::vector<std::string> remove_level_padding(std::vector<std::string> level) {
    std::size_t width = 1, height = 1;
    for (std::size_t row = 0; row < level.size(); ++row) {
        if (const std::size_t used_width = level[row].find_last_not_of('0') + 1; used_width > 0) {
            width = std::max(width, used_width);
            height = row + 1;
        }
    }
    level.resize(height);
    for (std::string& row : level) row.resize(width, '0');
    return level;
}

}  // namespace plumbline
