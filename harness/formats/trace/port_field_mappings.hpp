#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "formats/trace/state.hpp"

namespace plumbline {

/// Maps a key of the port's format to a trace field.
struct FieldMapping {
    std::string_view port_key;
    Name trace_field;
};

inline constexpr std::array<FieldMapping, 4> global_mappings{{{"plife", get_field_name(WorldField::life)},
                                                              {"bombs", get_field_name(WorldField::bombs)},
                                                              {"rope", get_field_name(WorldField::ropes)},
                                                              {"money", get_field_name(WorldField::money)}}};
inline constexpr std::array<FieldMapping, 2> builtin_mappings{
    {{"view_xview[0]", get_field_name(WorldField::view_x)},
     {"view_yview[0]", get_field_name(WorldField::view_y)}}};
inline constexpr std::array<FieldMapping, 3> instance_builtin_mappings{
    {{"x", fields::x}, {"y", fields::y}, {"image_index", get_field_name(Field::frame)}}};

/// The GML instance variables that a trace records. The GML variable "active" is not the trace's field.
inline constexpr auto variable_mappings = [] {
    constexpr auto first = static_cast<std::size_t>(Field::x_vel),
                   end = static_cast<std::size_t>(Field::active);
    std::array<FieldMapping, end - first> mappings{};
    for (std::size_t field = first; field < end; ++field) {
        mappings[field - first] = {field_names[field], get_field_name(static_cast<Field>(field))};
    }
    return mappings;
}();

inline std::optional<Name> find_mapped_field(std::string_view key, std::span<const FieldMapping> mappings) {
    const auto found = std::ranges::find(mappings, key, &FieldMapping::port_key);
    return found == mappings.end() ? std::nullopt : std::optional(found->trace_field);
}

}  // namespace plumbline
