#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "plumbline/senses.hpp"

namespace plumbline::search {

/// The unit of distances and resource values. Running across one cell costs `cell_cost`.
using Cost = std::int32_t;
inline constexpr Cost cell_cost = 16;

/// A cell of the terrain.
struct GridCell {
    int column = 0, row = 0;
};
GridCell get_cell_at(double x, double y);

/// The inputs of a distance map: the static terrain and the target cells.
class NavigationGrid {
public:
    enum CellFlag : std::uint8_t {
        solid = 1,
        walkable = 2,
        climbable = 4,
        deadly = 8,
        slow = 16,
        target = 32
    };

    /// Rebuilds the grid from `terrain`. Each cell that has `target_ground` becomes a target.
    void load_terrain(const Terrain& terrain, GroundCell target_ground, bool has_ropes);
    void add_target(GridCell cell);

    int get_column_count() const { return column_count_; }
    int get_row_count() const { return row_count_; }
    bool has_ropes() const { return has_ropes_; }
    bool has_targets() const;
    bool contains(GridCell cell) const {
        return cell.column >= 0 && cell.column < column_count_ && cell.row >= 0 && cell.row < row_count_;
    }
    std::size_t get_cell_index(GridCell cell) const {
        return static_cast<std::size_t>(cell.row) * column_count_ + cell.column;
    }
    /// A cell outside the level has no flags.
    bool has_flag(GridCell cell, CellFlag flag) const {
        return contains(cell) && (cell_flags_[get_cell_index(cell)] & flag) != 0;
    }

    std::size_t compute_hash() const;
    bool operator==(const NavigationGrid&) const = default;

private:
    int column_count_ = 0, row_count_ = 0;
    bool has_ropes_ = false;
    std::vector<std::uint8_t> cell_flags_;
};

/// The estimated cost from each cell to the nearest target, for a player who falls freely, makes short jumps,
/// needs a rope to climb higher and needs a bomb to pass through solid terrain.
class DistanceMap {
public:
    explicit DistanceMap(NavigationGrid grid);

    const NavigationGrid& get_grid() const { return grid_; }
    bool has_targets() const { return has_targets_; }
    /// Returns 0 if there is no target. A `cell` outside the level is clamped to the level.
    Cost get_distance(GridCell cell) const;

private:
    NavigationGrid grid_;
    bool has_targets_ = false;
    std::vector<Cost> distances_;
};

/// A direct-mapped cache of distance maps, keyed by grid. Thread-safe.
class DistanceMapCache {
public:
    std::shared_ptr<const DistanceMap> get_map(const NavigationGrid& grid);

private:
    static constexpr std::size_t slot_count = 512;

    std::mutex mutex_;
    std::vector<std::shared_ptr<const DistanceMap>> maps_{slot_count};
};

}  // namespace plumbline::search
