#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "gm/arena.hpp"
#include "gm/layers.hpp"
#include "gm/view.hpp"

namespace plumbline::gm {

inline constexpr int cell_size = ground_cell_size;
inline constexpr int max_room_width = 672, max_room_height = 880;

/// A spatial index of all terrain and of all inactive instances.
class Grid {
public:
    /// The layers that have active terrain in a cell.
    struct Coverage {
        std::uint32_t bits = 0;

        constexpr LayerMask get_touched_layers() const {
            return static_cast<LayerMask>(bits);
        }  ///< Overlaps the cell.
        constexpr LayerMask get_filled_layers() const {
            return static_cast<LayerMask>(bits >> 16U);
        }  ///< Fills the cell.
        constexpr Coverage operator|(Coverage other) const { return {bits | other.bits}; }
    };

    void add(Instance& instance);
    void remove(const Arena& arena, const Instance& instance);
    /// Must be called after terrain is activated, deactivated or destroyed.
    void refresh_coverage(const Arena& arena, const Instance& instance);

    [[gnu::always_inline]] Coverage get_point_coverage(Real x, Real y) const {
        const int whole_x = static_cast<int>(x.to_double()), whole_y = static_cast<int>(y.to_double());
        if (is_inside_room(whole_x - 1, whole_y - 1)) [[likely]]
            return coverage_[get_cell_index(to_cell_coordinate(whole_x), to_cell_coordinate(whole_y))];
        return coverage_[get_cell_index(to_column(floor(x)), to_row(floor(y)))];
    }

    /// Returns the union of the coverage of the cells that `area` overlaps.
    [[gnu::always_inline]] Coverage get_area_coverage(const Box& area) const {
        const auto column_span = static_cast<unsigned>((area.right >> 4) - (area.left >> 4));
        const auto row_span = static_cast<unsigned>((area.bottom >> 4) - (area.top >> 4));
        if (!is_inside_room(area.left, area.top) || (column_span | row_span) > 1) [[unlikely]]
            return get_large_area_coverage(area.left, area.top, area.right, area.bottom);
        const Coverage* upper =
            &coverage_[get_cell_index(to_cell_coordinate(area.left), to_cell_coordinate(area.top))];
        const Coverage* lower = upper + std::size_t{row_span} * column_count;
        return upper[0] | upper[column_span] | lower[0] | lower[column_span];
    }

    LayerMask get_used_layers() const { return used_layers_; }

    /// Calls `visit` for each entry of each cell that `area` overlaps. An instance in several cells is
    /// visited once for each.
    template <class Visitor>
    void for_each_near(const Box& area, Visitor visit) const {
        for_each_cell(get_cell_range(area), [&](std::size_t cell) { for_each_in_cell(cell, visit); });
    }

    /// Like `for_each_near`, but skips the cells that are entirely inside `excluded`.
    template <class Visitor>
    void for_each_near_excluding(const Box& area, const Box& excluded, Visitor visit) const {
        get_cell_range(area).for_each_part_outside(
            get_cell_range(excluded).expand(-1), [&](const Box& strip) {
                for_each_cell(strip, [&](std::size_t cell) { for_each_in_cell(cell, visit); });
            });
    }

    /// Calls `visit` once for each instance of `objects`.
    template <class Visitor>
    void for_each_once(const Arena& arena, const ObjectSet& objects, Visitor visit) const {
        for (const Entry& entry : entries_) {
            if (objects.contains(entry.primary_object)) visit(arena[entry.slot]);
        }
    }

    /// Calls `visit` for each entry of each cell that has active terrain on `layer`.
    template <class Visitor>
    void for_each_on_layer(LayerMask layer, Visitor visit) const {
        for (std::size_t cell = 0; cell < cell_count; ++cell) {
            if ((coverage_[cell].get_touched_layers() & layer) != 0) for_each_in_cell(cell, visit);
        }
    }

    /// Calls `visit` for narrow boxes that together touch every instance that overlaps exactly one of `from`
    /// and `to`.
    template <class Visitor>
    void for_each_swept_strip(const Box& from, const Box& to, Visitor visit) const {
        const Box union_box = from | to;
        const auto check_vertical_edge = [&](const auto& edges, SweptRange swept, int cell_edge) {
            if (has_edge_in(edges, swept, cell_edge))
                visit(Box{swept.low, union_box.top, swept.high, union_box.bottom});
        };
        const auto check_horizontal_edge = [&](const auto& edges, SweptRange swept, int cell_edge) {
            if (has_edge_in(edges, swept, cell_edge))
                visit(Box{union_box.left, swept.low, union_box.right, swept.high});
        };
        check_vertical_edge(right_edges_, SweptRange::from_endpoints(from.left, to.left), cell_size - 1);
        check_vertical_edge(left_edges_, SweptRange::from_endpoints(from.right + 1, to.right + 1), 0);
        check_horizontal_edge(bottom_edges_, SweptRange::from_endpoints(from.top, to.top), cell_size - 1);
        check_horizontal_edge(top_edges_, SweptRange::from_endpoints(from.bottom + 1, to.bottom + 1), 0);
    }

    /// Returns a view of the ground cells of a room of `width` by `height` pixels.
    Terrain get_terrain(int width, int height) const {
        return {&ground_[get_cell_index(1, 1)], width / cell_size, height / cell_size, column_count};
    }

    /// Prefetches the data that queries read first, for the cells that `area` overlaps.
    void prefetch(const Box& area) const;

    /// Asserts that each entry's cell matches the position of its instance.
    void assert_consistent(const Arena& arena) const;

    void serialize(BinarySerializer& serializer) {
        serializer(coverage_, used_layers_, ground_, cell_heads_, entries_, free_list_head_);
        serializer(left_edges_, right_edges_, top_edges_, bottom_edges_);
    }

    /// An area that overlaps every cell.
    static constexpr Box unbounded_area{-1'000'000, -1'000'000, 1'000'000, 1'000'000};

private:
    // The outermost rows and columns also hold all instances beyond them.
    static constexpr int column_count = max_room_width / cell_size + 3,
                         row_count = max_room_height / cell_size + 3;
    static constexpr std::size_t cell_count = std::size_t{column_count} * row_count;

    using CellCoordinate = std::ptrdiff_t;  ///< A column or a row of cells.
    using EntryIndex = std::uint16_t;
    struct Entry {
        Slot slot;
        EntryIndex next;
        Object primary_object;  ///< The instance's object in its first entry; `oNone` in its other entries.
    };
    /// For each pixel coordinate, the number of instances with a given box edge there. Instances that fill a
    /// cell are not counted.
    template <int CellCount>
    struct EdgeCounts {
        std::array<std::uint16_t, static_cast<std::size_t>(CellCount) * cell_size> counts{};

        static constexpr int to_pixel_index(int coordinate) {
            return std::clamp(coordinate + cell_size, 0, CellCount * cell_size - 1);
        }
    };

    static constexpr int to_column(int x) { return EdgeCounts<column_count>::to_pixel_index(x) >> 4; }
    static constexpr int to_row(int y) { return EdgeCounts<row_count>::to_pixel_index(y) >> 4; }
    /// Returns the column or row of a `coordinate` that is known to be inside the room.
    static constexpr CellCoordinate to_cell_coordinate(int coordinate) {
        return (CellCoordinate{static_cast<unsigned>(coordinate)} >> 4) + 1;
    }
    static constexpr std::size_t get_cell_index(CellCoordinate column, CellCoordinate row) {
        return static_cast<std::size_t>(row * column_count + column);
    }
    // Nearly every query is inside the room, where nothing needs to be clamped or rounded down.
    static constexpr bool is_inside_room(int x, int y) {
        return static_cast<unsigned>(x) < max_room_width && static_cast<unsigned>(y) < max_room_height;
    }
    [[gnu::always_inline]] static constexpr Box get_cell_range(const Box& area) {
        if (is_inside_room(area.left, area.top) && is_inside_room(area.right, area.bottom)) [[likely]]
            return {(area.left >> 4) + 1, (area.top >> 4) + 1, (area.right >> 4) + 1, (area.bottom >> 4) + 1};
        return {to_column(area.left), to_row(area.top), to_column(area.right), to_row(area.bottom)};
    }

    template <class Visitor>
    static void for_each_cell(const Box& cells, Visitor visit) {
        for (CellCoordinate row = cells.top; row <= cells.bottom; ++row) {
            for (CellCoordinate column = cells.left; column <= cells.right; ++column)
                visit(get_cell_index(column, row));
        }
    }

    template <class Visitor>
    void for_each_in_cell(std::size_t cell, Visitor&& visit) const {
        for (EntryIndex link = cell_heads_[cell]; link != 0; link = entries_[link].next)
            visit(entries_[link].slot);
    }

    /// The pixel coordinates that a boundary crosses as it moves.
    struct SweptRange {
        int low, high;

        static SweptRange from_endpoints(int from, int to) {
            return {std::min(from, to), std::max(from, to) - 1};
        }
    };

    /// `cell_edge` is the offset within a cell of this edge, for an instance that fills the cell.
    template <class Edges>
    static bool has_edge_in(const Edges& edges, SweptRange swept, int cell_edge) {
        if (swept.low > swept.high) return false;
        for (int pixel = Edges::to_pixel_index(swept.low); pixel <= Edges::to_pixel_index(swept.high);
             ++pixel) {
            if (pixel % cell_size == cell_edge || edges.counts[static_cast<std::size_t>(pixel)] != 0)
                return true;
        }
        return false;
    }

    static bool fills_cell(const Instance& instance);
    template <class Visitor>
    static void for_each_cell_of(const Instance& instance, Visitor visit);
    static Coverage compute_coverage(const Instance& instance);
    [[gnu::pure]] Coverage get_large_area_coverage(int left, int top, int right, int bottom) const;
    void update_edge_counts(const Box& box, int change);
    void recompute_coverage(const Arena& arena, std::size_t cell);

    // Every step reads these three, so they share a cache line.
    std::vector<Entry> entries_{Entry{0, 0, oNone}};  // Index 0 ends a list.
    EntryIndex free_list_head_ = 0;
    LayerMask used_layers_ = 0;

    std::array<Coverage, cell_count> coverage_{};
    std::array<GroundCell, cell_count> ground_{};
    std::array<EntryIndex, cell_count> cell_heads_{};
    EdgeCounts<column_count> left_edges_, right_edges_;
    EdgeCounts<row_count> top_edges_, bottom_edges_;
};

}  // namespace plumbline::gm
