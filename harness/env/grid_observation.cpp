#include "env/grid_observation.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace plumbline::env {
namespace {

/// Maps `GroundCell::bits` to an index into `ground_class_names`.
const auto ground_class_table = []() noexcept {
    using enum Ground;
    constexpr std::array flags_by_class{entrance, water,       web,   ladder, platform, lava,  spikes,
                                        exit,     secret_door, solid, altar,  ice,      loose, trap};
    std::array<std::uint8_t, std::size_t{1} << flags_by_class.size()> classes{};
    for (std::size_t index = 0; index < flags_by_class.size(); ++index) {
        const auto bit = static_cast<std::size_t>(flags_by_class[index]);
        for (std::size_t bits = bit; bits < classes.size(); bits = (bits + 1) | bit) {
            classes[bits] = static_cast<std::uint8_t>(index + 1);
        }
    }
    return classes;
}();

void write_ground_layer(const Terrain& terrain, GridOrigin origin, Grid::Layer& layer) {
    if (!terrain.contains(origin.first_column + grid_column_count - 1,
                          origin.first_row + grid_row_count - 1)) {
        layer = {};
        return;
    }
    const GroundCell* cells =
        terrain.cells + std::ptrdiff_t{origin.first_row} * terrain.stride + origin.first_column;
    for (auto& row : layer) {
#pragma GCC unroll 20
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] = ground_class_table[cells[column].bits];
        cells += terrain.stride;
    }
}

void write_entity_layer(std::span<const MovingThing> entities, BuriedEntityFilter filter, GridOrigin origin,
                        Grid::Layer& layer) {
    const ObjectClassTable& classes = ObjectClassTable::get_instance();
    // Entities outside the view are clamped into one cell of padding, which keeps the loop branch-free.
    std::array<std::array<std::uint8_t, grid_column_count + 2>, grid_row_count + 2> padded_layer{};
    const auto to_padded_index = [](double coordinate, int cell_count) {
        return static_cast<std::size_t>(
            std::clamp(static_cast<int>(coordinate) + int{coordinate >= 0}, 0, cell_count + 1));
    };
    for (const MovingThing& entity : entities) {
        const EntityTraits traits = classes.get_traits(entity.object);
        const CentreOffset centre = classes.get_centre_offset(entity.sprite);
        const bool is_visible = filter.is_revealed(entity, traits);
        std::uint8_t& cell =
            padded_layer[to_padded_index(origin.to_row(entity.y + centre.y), grid_row_count)]
                        [to_padded_index(origin.to_column(entity.x + centre.x), grid_column_count)];
        cell = std::max<std::uint8_t>(cell, traits.class_index * is_visible);
    }
    for (std::size_t row = 0; row < grid_row_count; ++row)
        std::copy_n(&padded_layer[row + 1][1], grid_column_count, layer[row].begin());
}

void hide_unlit_cells(const LitCells& lit_cells, Grid& grid) {
    constexpr std::uint8_t unseen_class = find_class_index(ground_class_names, "unseen");
    for (std::size_t row = 0; row < grid_row_count; ++row) {
        for (std::size_t column = 0; column < grid_column_count; ++column) {
            if (lit_cells.contains(static_cast<int>(column), static_cast<int>(row))) continue;
            grid.ground[row][column] = unseen_class;
            grid.entities[row][column] = 0;
        }
    }
}

void write_features(const WorldSummary& summary, GridOrigin origin, Features& features) {
    using enum Field;
    const auto& [counters, run, level_status, player] = summary;
    constexpr double facing_left = 18;
    const std::array<double, player_feature_names.size()> values{
        player[x],
        player[y],
        origin.to_column(player[x]),
        origin.to_row(player[y]),
        player[x_vel],
        player[y_vel],
        player[facing] == facing_left ? -1.0 : 1.0,
        player[state],
        player[stunned],
        player[swimming],
        player[fall_timer],
        counters[WorldField::life],
        counters[WorldField::bombs],
        counters[WorldField::ropes],
        static_cast<double>(run.arrows),
        counters[WorldField::money],
        static_cast<double>(run.level),
        run.holding ? ObjectClassTable::get_instance().get_traits(*run.holding).class_index : 0.0};
    std::ranges::copy(values, features.begin());
    write_equipment_flags(run, std::span{features}.subspan(values.size()));
}

}  // namespace

void write_grid_observation(const World& world, const WorldSummary& summary, bool see_all, Grid& grid,
                            Features& features) {
    thread_local std::vector<MovingThing> entities;
    world.things(entities, Within::view);
    const GridOrigin origin{summary.counters};
    write_ground_layer(world.terrain(), origin, grid.ground);
    write_entity_layer(entities, {summary, see_all}, origin, grid.entities);
    if (summary.run.dark && !see_all) hide_unlit_cells({entities, summary, see_all}, grid);
    write_features(summary, origin, features);
}

}  // namespace plumbline::env
