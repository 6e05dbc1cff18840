#include "env/entity_observation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

namespace plumbline::env {
namespace {

// The quantities that scale to 1.
constexpr double offset_unit = view_width / 2.0, speed_unit = 8, money_unit = 50'000, fuse_unit = 120;

enum PlaneIndex : std::uint8_t { left_trap_plane = ground_bit_names.size(), right_trap_plane, unseen_plane };

int floor_to_cell(double pixel) { return static_cast<int>(std::floor(pixel / ground_cell_size)); }

double to_flag(bool condition) { return condition ? 1 : 0; }

void write_clamped_values(std::span<const double> values, std::span<float> output) {
    std::ranges::transform(values, output.begin(), [](double value) {
        return std::clamp(static_cast<float>(value), -max_scaled_value, max_scaled_value);
    });
}

struct VisibleEntity {
    const ThingDetails* details;
    double x, y;  ///< The centre of the hit box, in pixels.
    /// Orders the player first, and the others by distance.
    std::tuple<bool, double, Serial> sort_key;
};

class EntityObservationWriter {
public:
    EntityObservationWriter(std::span<const ThingDetails> things, const WorldSummary& summary, bool see_all)
        : things_(things),
          summary_(&summary),
          see_all_(see_all),
          origin_(summary.counters),
          lit_cells_(things, summary, see_all),
          player_x_(summary.player[Field::x]),
          player_y_(summary.player[Field::y]),
          first_column_(floor_to_cell(player_x_) - window_column_count / 2),
          first_row_(floor_to_cell(player_y_) - window_row_count / 2) {}

    void find_visible_entities(std::vector<VisibleEntity>& entities) const {
        const ObjectClassTable& classes = ObjectClassTable::get_instance();
        const BuriedEntityFilter filter{*summary_, see_all_};
        entities.clear();
        for (const ThingDetails& thing : things_) {
            if (thing.serial == summary_->player.serial) {
                entities.push_back({&thing, player_x_, player_y_, {}});
                continue;
            }
            const EntityTraits traits = classes.get_traits(thing.object);
            if ((traits.class_index == 0 && !traits.is_terrain) || !filter.is_revealed(thing, traits))
                continue;
            const CentreOffset centre = classes.get_centre_offset(thing.sprite);
            const double x = thing.x + centre.x, y = thing.y + centre.y;
            const double dx = x - player_x_, dy = y - player_y_;
            if (is_cell_visible(floor_to_cell(x), floor_to_cell(y)))
                entities.push_back({&thing, x, y, {true, dx * dx + dy * dy, thing.serial}});
        }
        std::ranges::sort(entities, {}, &VisibleEntity::sort_key);
    }

    void write_terrain(const Terrain& terrain, std::span<const VisibleEntity> entities,
                       TerrainPlanes& planes) const {
        constexpr unsigned door_bits = std::to_underlying(Ground::exit) |
                                       std::to_underlying(Ground::entrance) |
                                       std::to_underlying(Ground::secret_door);
        planes = {};
        for (std::size_t row = 0; row < window_row_count; ++row) {
            for (std::size_t column = 0; column < window_column_count; ++column) {
                const int level_column = first_column_ + static_cast<int>(column),
                          level_row = first_row_ + static_cast<int>(row);
                const GroundCell cell = terrain.at(level_column, level_row);
                unsigned bits = cell.has(Ground::solid) && !see_all_ ? cell.bits & ~door_bits : cell.bits;
                if (!is_cell_visible(level_column, level_row)) bits = 1U << unseen_plane;
                for (; bits != 0; bits &= bits - 1)
                    planes[static_cast<std::size_t>(std::countr_zero(bits))][row][column] = 1;
            }
        }
        for (const VisibleEntity& entity : entities) write_trap_direction(entity, planes);
    }

    void write_entity_row(const VisibleEntity& entity, std::span<float> row) const {
        const ThingDetails& thing = *entity.details;
        const std::array<double, entity_value_names.size()> values{
            1,
            (entity.x - player_x_) / offset_unit,
            (entity.y - player_y_) / offset_unit,
            thing.x_vel / speed_unit,
            thing.y_vel / speed_unit,
            static_cast<double>(thing.facing),
            to_flag(thing.state == ThingState::attacking),
            to_flag(thing.state == ThingState::stunned),
            to_flag(thing.state == ThingState::dead),
            to_flag(thing.held),
            thing.price / money_unit,
            thing.fuse_steps / fuse_unit};
        write_clamped_values(values, row);
        row[values.size() + ObjectClassTable::get_instance().get_traits(thing.object).class_index] = 1;
    }

private:
    /// `column` and `row` are relative to the level.
    bool is_cell_visible(int column, int row) const {
        return lit_cells_.contains(column - origin_.first_column, row - origin_.first_row);
    }

    /// Of all terrain, only an arrow trap has a direction.
    void write_trap_direction(const VisibleEntity& entity, TerrainPlanes& planes) const {
        const ThingDetails& thing = *entity.details;
        if (thing.facing == 0 || !ObjectClassTable::get_instance().get_traits(thing.object).is_terrain)
            return;
        const auto column = static_cast<std::size_t>(floor_to_cell(entity.x) - first_column_),
                   row = static_cast<std::size_t>(floor_to_cell(entity.y) - first_row_);
        if (column < window_column_count && row < window_row_count)
            planes[thing.facing < 0 ? left_trap_plane : right_trap_plane][row][column] = 1;
    }

    std::span<const ThingDetails> things_;
    const WorldSummary* summary_;
    bool see_all_;
    GridOrigin origin_;
    LitCells lit_cells_;
    double player_x_, player_y_;
    int first_column_, first_row_;  ///< The window's top-left cell in the level.
};

/// Returns the position within a cell, from -1 to 1.
double get_cell_offset(double pixel) { return 2 * (pixel / ground_cell_size - floor_to_cell(pixel)) - 1; }

/// Like the game's arrow, the result gives no distance beyond half a view.
double compute_compass_offset(const WorldSummary& summary, int target, Field axis) {
    if (!summary.has_equipment<&Setup::compass>()) return 0;
    return std::clamp((target + ground_cell_size / 2.0 - summary.player[axis]) / offset_unit, -1.0, 1.0);
}

void write_scaled_player_features(const WorldSummary& summary, ScaledPlayerFeatures& features) {
    using enum Field;
    constexpr double level_unit = 16, position_unit = 42 * ground_cell_size, supply_unit = 10,
                     fall_timer_unit = 48, timer_unit = 5000, facing_left = 18;
    const auto& [counters, run, level_status, player] = summary;
    const auto has_state = [&](int number) { return to_flag(player[state] == number); };
    const auto values = std::to_array<double>(
        {player[x] / position_unit, player[y] / position_unit, get_cell_offset(player[x]),
         get_cell_offset(player[y]), player[x_vel] / speed_unit, player[y_vel] / speed_unit,
         player[facing] == facing_left ? -1.0 : 1.0,
         // The game's numbers for the states from "standing" to "duck_to_hang".
         has_state(10), has_state(11), has_state(12), has_state(13), has_state(14), has_state(15),
         has_state(16), has_state(23), has_state(24), player[stunned], player[swimming],
         player[fall_timer] / fall_timer_unit, counters[WorldField::life] / supply_unit,
         counters[WorldField::bombs] / supply_unit, counters[WorldField::ropes] / supply_unit,
         run.arrows / supply_unit, summary.get_total_money() / money_unit, run.level / level_unit,
         level_status.elapsed_steps / timer_unit, compute_compass_offset(summary, level_status.compass_x, x),
         compute_compass_offset(summary, level_status.compass_y, y)});
    static_assert(values.size() == scaled_player_value_names.size());
    write_clamped_values(values, features);
    write_equipment_flags(run, std::span{features}.subspan(values.size()));
}

}  // namespace

std::vector<std::string> list_terrain_plane_names() {
    std::vector<std::string> names(ground_bit_names.begin(), ground_bit_names.end());
    names.insert(names.end(), extra_plane_names.begin(), extra_plane_names.end());
    return names;
}

std::vector<std::string> list_entity_feature_names() {
    std::vector<std::string> names(entity_value_names.begin(), entity_value_names.end());
    // The only entities of the class "none" that have a row are terrain.
    for (const std::string_view name : entity_class_names)
        names.push_back("is_" + std::string(name == "none" ? "terrain" : name));
    return names;
}

void write_entity_observation(const World& world, const WorldSummary& summary, bool see_all,
                              TerrainPlanes& terrain, EntityRows& rows, EntityObjects& objects,
                              ScaledPlayerFeatures& player) {
    thread_local std::vector<ThingDetails> things;
    thread_local std::vector<VisibleEntity> entities;
    world.describe_things(things);
    const EntityObservationWriter writer{things, summary, see_all};
    writer.find_visible_entities(entities);
    writer.write_terrain(world.terrain(), entities, terrain);
    rows = {};
    objects = {};
    for (std::size_t index = 0; index < std::min(entities.size(), max_entity_count); ++index) {
        writer.write_entity_row(entities[index], rows[index]);
        objects[index] = static_cast<std::int16_t>(entities[index].details->object);
    }
    write_scaled_player_features(summary, player);
}

}  // namespace plumbline::env
