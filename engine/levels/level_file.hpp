#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumbline::engine {

/// The fields of a `.lvl` file. A field that the file lacks is empty.
struct LevelFile {
    std::vector<std::string> rows{};  ///< At most `level_rows` rows of at most `level_columns` tiles.
    std::string author{};
    /// The game converts these to numbers only for the first level of a chain.
    std::string life{}, bombs{}, ropes{};
    std::string next_name{};
    /// In tile order. If there are more doors or signs than strings, the last string repeats.
    std::vector<std::string> door_names{}, sign_texts{};
};

/// Reads `text` as the game does. Throws `Unmodelled` where the game raises an error.
LevelFile parse_level_file(std::string_view text);

/// Converts the field `field_name` of a level file as GML's `real` does. Throws `Unmodelled` if `text` is not
/// a number.
double parse_level_number(std::string_view text, std::string_view field_name);

}  // namespace plumbline::engine
