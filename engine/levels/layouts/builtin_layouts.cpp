#include "levels/layouts/builtin_layouts.hpp"

namespace plumbline::engine {

std::vector<std::string> LayoutSheet::split_layouts() const {
    constexpr std::string_view whitespace = " \n";
    std::vector<std::string> layouts(slots.size());
    std::size_t column = 0;
    for (std::size_t end = 0; end < tile_text.size(); column = (column + 1) % layouts.size()) {
        const std::size_t begin = tile_text.find_first_not_of(whitespace, end);
        end = tile_text.find_first_of(whitespace, begin);
        for (const char tile : tile_text.substr(begin, end - begin)) {
            const std::size_t symbol_index = source_symbols.find(tile);
            layouts[column] +=
                symbol_index == std::string_view::npos ? tile : replacement_symbols[symbol_index];
        }
    }
    return layouts;
}

}  // namespace plumbline::engine
