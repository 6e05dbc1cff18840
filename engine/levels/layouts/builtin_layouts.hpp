#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plumbline/generation.hpp"

/// Plumbline's built-in rooms. Scenarios and their goldens depend on them, so they never change.
namespace plumbline::engine {

/// Layouts written side by side. Column i of `tile_text` is a layout for `slots[i]`, in each of `themes` that
/// has that slot.
struct LayoutSheet {
    std::vector<Theme> themes;
    std::vector<LayoutSlot> slots;
    std::string_view tile_text;
    std::string_view source_symbols = {}, replacement_symbols = {};  ///< Symbol substitutions for `themes`.

    std::vector<std::string> split_layouts() const;
};

std::vector<LayoutSheet> make_jungle_and_temple_sheets();
std::vector<LayoutSheet> make_mine_and_ice_sheets();
std::vector<LayoutSheet> make_olmec_sheets();

std::vector<RoomInstance> make_builtin_olmec_room();

}  // namespace plumbline::engine
