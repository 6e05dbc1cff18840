#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "env/visibility.hpp"

/// The default observation: one class for each cell of the view, and the player's raw values.
namespace plumbline::env {

/// The cells that are at least half inside the view.
struct Grid {
    using Layer = std::array<std::array<std::uint8_t, grid_column_count>, grid_row_count>;
    Layer ground;    ///< Indices into `ground_class_names`.
    Layer entities;  ///< Indices into `entity_class_names`.
};

/// The first elements of `Features`. One flag for each entry of `equipment_table` follows them.
inline constexpr std::array<std::string_view, 18> player_feature_names{
    "x",        "y",          "column", "row",   "x_vel", "y_vel",  "facing", "state", "stunned",
    "swimming", "fall_timer", "life",   "bombs", "ropes", "arrows", "money",  "level", "holding"};
/// The player's feature vector.
using Features = std::array<float, player_feature_names.size() + equipment_table.size()>;

/// Overwrites `grid` and `features`. Unless `see_all` is set, buried entities and unlit cells are hidden.
void write_grid_observation(const World& world, const WorldSummary& summary, bool see_all, Grid& grid,
                            Features& features);

}  // namespace plumbline::env
