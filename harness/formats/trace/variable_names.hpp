#pragma once

#include <cstdint>
#include <string_view>

#include "formats/trace/name.hpp"

/// The trace fields of the game's variables, in a trace with every variable.
namespace plumbline {

/// GameMaker stores the array element `[row, column]` at the index `row * array_row_length + column`.
inline constexpr std::uint32_t array_row_length = 32'000;

/// Returns `variable` for element 0, and otherwise a name such as `grid[3]` or `grid[1,2]`.
Name make_element_name(Name variable, std::uint32_t element);

/// Returns `life`, `bombs`, `ropes` or `money` for the global of a counter, and otherwise `global.NAME`.
Name make_global_name(std::string_view variable);

/// Returns the world field for a field of a controller object, such as `oGame.time`.
Name make_controller_field_name(Name object, Name field);

/// Whether a trace that starts in a level treats `object` as a controller object between levels.
bool is_transition_controller(Name object);

}  // namespace plumbline
