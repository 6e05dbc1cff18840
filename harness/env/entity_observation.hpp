#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "env/visibility.hpp"

/// The observation that is centred on the player and scaled for a neural network. docs/python.md gives the
/// unit of each value.
namespace plumbline::env {

inline constexpr int window_row_count = 15, window_column_count = 21;
inline constexpr std::size_t max_entity_count = 64;
/// The bound on the absolute value of every element of `EntityRows` and `ScaledPlayerFeatures`.
inline constexpr float max_scaled_value = 2;

/// The planes that follow one plane for each entry of `ground_bit_names`.
inline constexpr std::array<std::string_view, 3> extra_plane_names{"arrow_trap_left", "arrow_trap_right",
                                                                   "unseen"};
/// A plane of flags for each type of terrain. The player is in the centre cell.
using TerrainPlanes = std::array<std::array<std::array<std::uint8_t, window_column_count>, window_row_count>,
                                 ground_bit_names.size() + extra_plane_names.size()>;

/// The first elements of an entity's row. One flag for each entry of `entity_class_names` follows them.
inline constexpr std::array<std::string_view, 12> entity_value_names{
    "present", "x", "y", "x_vel", "y_vel", "facing", "attacking", "stunned", "dead", "held", "price", "fuse"};
/// The player, then the other visible entities from nearest to furthest, then rows of zeros.
using EntityRows =
    std::array<std::array<float, entity_value_names.size() + entity_class_names.size()>, max_entity_count>;
/// The `Object` of each element of `EntityRows`, or 0.
using EntityObjects = std::array<std::int16_t, max_entity_count>;

/// The first elements of `ScaledPlayerFeatures`. One flag for each entry of `equipment_table` follows them.
inline constexpr auto scaled_player_value_names = std::to_array<std::string_view>(
    {"x",       "y",        "cell_x",     "cell_y",   "x_vel",   "y_vel",   "facing",  "standing",
     "running", "ducking",  "looking_up", "climbing", "jumping", "falling", "hanging", "duck_to_hang",
     "stunned", "swimming", "fall_timer", "life",     "bombs",   "ropes",   "arrows",  "money",
     "level",   "timer",    "compass_x",  "compass_y"});
using ScaledPlayerFeatures = std::array<float, scaled_player_value_names.size() + equipment_table.size()>;

std::vector<std::string> list_terrain_plane_names();
std::vector<std::string> list_entity_feature_names();

/// Overwrites the last four arguments. Unless `see_all` is set, buried entities, buried doors and unlit cells
/// are hidden.
void write_entity_observation(const World& world, const WorldSummary& summary, bool see_all,
                              TerrainPlanes& terrain, EntityRows& rows, EntityObjects& objects,
                              ScaledPlayerFeatures& player);

}  // namespace plumbline::env
