#include "search/distance_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>
#include <span>
#include <string_view>
#include <utility>

namespace plumbline::search {
namespace {

constexpr Cost fall_cost = cell_cost / 2;
constexpr Cost climb_cost = 2 * cell_cost;
constexpr Cost long_jump_cost = 3 * cell_cost;  ///< Horizontal movement beyond jump range of a foothold.
constexpr Cost rope_cost = 10 * cell_cost;
constexpr Cost no_rope_cost = 40 * cell_cost;  ///< Upward movement that needs a rope, without ropes.
constexpr Cost solid_entry_cost = 120 * cell_cost;
constexpr Cost dig_cost = 40 * cell_cost;
constexpr Cost lava_cost = 60 * cell_cost;
constexpr Cost slow_cell_cost = 2 * cell_cost;

/// A jump covers `max_jump_distance` cells horizontally, less `jump_distance_per_row` for each row gained.
constexpr int max_jump_distance = 5;
constexpr int jump_distance_per_row = 3;

constexpr GridCell operator+(GridCell cell, GridCell offset) {
    return {cell.column + offset.column, cell.row + offset.row};
}
constexpr GridCell left_offset{-1, 0}, right_offset{1, 0}, up_offset{0, -1}, down_offset{0, 1};

bool has_foothold(const NavigationGrid& grid, GridCell cell) {
    const auto has_ledge = [&](GridCell side) {
        return grid.has_flag(cell + side, NavigationGrid::solid) &&
               !grid.has_flag(cell + side + up_offset, NavigationGrid::solid);
    };
    return grid.has_flag(cell + down_offset, NavigationGrid::walkable) ||
           grid.has_flag(cell, NavigationGrid::climbable) ||
           (!grid.has_flag(cell + up_offset, NavigationGrid::solid) &&
            (has_ledge(left_offset) || has_ledge(right_offset)));
}

/// Returns, for each cell, the jump distance needed to reach it from a foothold in its row or below.
std::vector<int> compute_jump_distances(const NavigationGrid& grid) {
    constexpr int unreachable_distance = max_jump_distance + 1;
    std::vector<int> jump_distances(static_cast<std::size_t>(grid.get_column_count()) * grid.get_row_count(),
                                    unreachable_distance);
    const auto extend = [&](GridCell destination, GridCell offset, int distance) {
        if (!grid.contains(destination + offset) || grid.has_flag(destination, NavigationGrid::solid)) return;
        int& min_distance = jump_distances[grid.get_cell_index(destination)];
        min_distance =
            std::min(min_distance, jump_distances[grid.get_cell_index(destination + offset)] + distance);
    };
    for (int row = grid.get_row_count() - 1; row >= 0; --row) {
        for (int column = 0; column < grid.get_column_count(); ++column) {
            const GridCell cell{column, row};
            if (!grid.has_flag(cell, NavigationGrid::solid) && has_foothold(grid, cell))
                jump_distances[grid.get_cell_index(cell)] = 0;
            extend(cell, down_offset, jump_distance_per_row);
            extend(cell, left_offset, 1);
        }
        for (int inset = 2; inset <= grid.get_column_count(); ++inset)
            extend({grid.get_column_count() - inset, row}, right_offset, 1);
    }
    return jump_distances;
}

/// `jump_distance` is the jump distance needed to reach `source`.
Cost compute_move_cost(const NavigationGrid& grid, GridCell source, GridCell destination, int jump_distance) {
    const bool is_upward = destination.row < source.row;
    Cost cost = destination.row > source.row        ? fall_cost
                : jump_distance < max_jump_distance ? cell_cost
                                                    : long_jump_cost;
    if (is_upward)
        cost = jump_distance + jump_distance_per_row <= max_jump_distance ? climb_cost
               : grid.has_ropes()                                         ? rope_cost
                                                                          : no_rope_cost;
    if (grid.has_flag(destination, NavigationGrid::solid))
        cost += grid.has_flag(source, NavigationGrid::solid) ? dig_cost : solid_entry_cost;
    if (grid.has_flag(destination, NavigationGrid::deadly)) cost += lava_cost;
    if (grid.has_flag(destination, NavigationGrid::slow)) cost += slow_cell_cost;
    return cost;
}

}  // namespace

GridCell get_cell_at(double x, double y) {
    const auto to_cell_index = [](double pixels) {
        constexpr double max_coordinate = 1e6;
        return static_cast<int>(
            std::floor(std::clamp(pixels, -max_coordinate, max_coordinate) / ground_cell_size));
    };
    return {to_cell_index(x), to_cell_index(y)};
}

void NavigationGrid::load_terrain(const Terrain& terrain, GroundCell target_ground, bool has_ropes) {
    column_count_ = terrain.columns;
    row_count_ = terrain.rows;
    has_ropes_ = has_ropes;
    cell_flags_.resize(static_cast<std::size_t>(column_count_) * row_count_);
    // The lambda is branchless so that the compiler can vectorise the loop.
    const auto compute_flags = [target_ground](GroundCell cell) {
        const auto get_flag_if = [cell](CellFlag flag, auto... grounds) {
            return (cell.bits & (static_cast<std::uint16_t>(grounds) | ...)) != 0 ? flag : 0;
        };
        const int solid_flag = get_flag_if(solid, Ground::solid) & ~get_flag_if(solid, Ground::loose);
        return static_cast<std::uint8_t>(
            solid_flag | solid_flag * walkable | get_flag_if(walkable, Ground::platform) |
            get_flag_if(climbable, Ground::ladder, Ground::water, Ground::web) |
            get_flag_if(deadly, Ground::lava) | get_flag_if(slow, Ground::web, Ground::spikes) |
            get_flag_if(target, target_ground.bits));
    };
    for (int row = 0; row < row_count_; ++row) {
        const std::span cells(terrain.cells + static_cast<std::ptrdiff_t>(row) * terrain.stride,
                              static_cast<std::size_t>(column_count_));
        std::ranges::transform(cells, &cell_flags_[get_cell_index({0, row})], compute_flags);
    }
}

void NavigationGrid::add_target(GridCell cell) {
    if (contains(cell)) cell_flags_[get_cell_index(cell)] |= target;
}

bool NavigationGrid::has_targets() const {
    return (std::reduce(cell_flags_.begin(), cell_flags_.end(), std::uint8_t{}, std::bit_or<std::uint8_t>{}) &
            target) != 0;
}

std::size_t NavigationGrid::compute_hash() const {
    return std::hash<std::string_view>{}(
               {reinterpret_cast<const char*>(cell_flags_.data()), cell_flags_.size()}) +
           (has_ropes_ ? 1 : 0);
}

DistanceMap::DistanceMap(NavigationGrid grid) : grid_(std::move(grid)) {
    const std::vector<int> jump_distances = compute_jump_distances(grid_);
    distances_.assign(jump_distances.size(), std::numeric_limits<Cost>::max());

    struct QueueEntry {
        Cost distance;
        GridCell cell;
        bool operator<(const QueueEntry& other) const { return distance > other.distance; }
    };
    std::priority_queue<QueueEntry> frontier;
    const auto relax_cell = [&](GridCell cell, Cost distance) {
        Cost& min_distance = distances_[grid_.get_cell_index(cell)];
        if (distance >= min_distance) return;
        min_distance = distance;
        frontier.push({distance, cell});
    };
    for (int row = 0; row < grid_.get_row_count(); ++row) {
        for (int column = 0; column < grid_.get_column_count(); ++column) {
            if (grid_.has_flag({column, row}, NavigationGrid::target)) relax_cell({column, row}, 0);
        }
    }
    has_targets_ = !frontier.empty();
    while (!frontier.empty()) {
        const auto [distance, destination] = frontier.top();
        frontier.pop();
        if (distance > distances_[grid_.get_cell_index(destination)]) continue;
        for (const GridCell offset : {left_offset, right_offset, up_offset, down_offset}) {
            const GridCell source = destination + offset;
            if (grid_.contains(source))
                relax_cell(source,
                           distance + compute_move_cost(grid_, source, destination,
                                                        jump_distances[grid_.get_cell_index(source)]));
        }
    }
}

Cost DistanceMap::get_distance(GridCell cell) const {
    if (!has_targets_) return 0;
    return distances_[grid_.get_cell_index({std::clamp(cell.column, 0, grid_.get_column_count() - 1),
                                            std::clamp(cell.row, 0, grid_.get_row_count() - 1)})];
}

std::shared_ptr<const DistanceMap> DistanceMapCache::get_map(const NavigationGrid& grid) {
    auto& slot = maps_[grid.compute_hash() % slot_count];
    std::unique_lock lock(mutex_);
    auto map = slot;
    lock.unlock();
    if (map && map->get_grid() == grid) return map;
    map = std::make_shared<const DistanceMap>(grid);
    lock.lock();
    return slot = map;
}

}  // namespace plumbline::search
