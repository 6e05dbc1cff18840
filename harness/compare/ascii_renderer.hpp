#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// A rectangle of 16-pixel tiles.
struct TileArea {
    int left = 0, top = 0, column_count = 0, row_count = 0;
};

/// Returns the 1 by 1 area of the tile in which `instance` is rendered, or `nullopt` if it has no position.
std::optional<TileArea> find_instance_tile(const Record& instance);

/// Renders states as text with one character per tile, and records the objects behind each character.
class AsciiRenderer {
public:
    std::vector<std::string> render_area(const TraceState& state, const TileArea& area);

    /// Returns a legend for all areas rendered so far, such as "@ oPlayer1, ~ oWaterSwim".
    std::string format_legend() const;

private:
    std::map<char, std::set<Name>> legend_;
};

}  // namespace plumbline
