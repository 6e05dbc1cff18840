#include "gm/grid.hpp"

#include <cassert>
#include <limits>
#include <utility>

#include "catalogue/hit_shapes.hpp"
#include "gm/prefetch.hpp"

namespace plumbline::gm {

/// Whether the shape of `instance` is exactly one cell, which is true of nearly every block.
[[gnu::always_inline]] inline bool Grid::fills_cell(const Instance& instance) {
    const int x = static_cast<int>(instance.x.to_double()) & -cell_size;
    const int y = static_cast<int>(instance.y.to_double()) & -cell_size;
    return instance.x.to_double() == x && instance.y.to_double() == y && is_inside_room(x, y) &&
           is_block_shaped(instance.sprite);
}

[[gnu::always_inline]] inline Grid::Coverage Grid::compute_coverage(const Instance& instance) {
    if (!instance.is_active()) return {};
    const std::uint32_t layers = get_layer_info(instance.object).member_layers;
    return {instance.fills_cell ? layers | layers << 16U : layers};
}

template <class Visitor>
[[gnu::always_inline]] inline void Grid::for_each_cell_of(const Instance& instance, Visitor visit) {
    if (!instance.fills_cell) return for_each_cell(get_cell_range(get_bounding_box(instance)), visit);
    visit(get_cell_index(to_cell_coordinate(static_cast<int>(instance.x.to_double())),
                         to_cell_coordinate(static_cast<int>(instance.y.to_double()))));
}

void Grid::add(Instance& instance) {
    instance.fills_cell = fills_cell(instance);
    const Coverage cell_coverage = compute_coverage(instance);
    if (!instance.fills_cell) update_edge_counts(get_bounding_box(instance), 1);
    used_layers_ |= get_layer_info(instance.object).member_layers;
    Object first_of = instance.object;
    for_each_cell_of(instance, [&](std::size_t cell) {
        EntryIndex link = free_list_head_;
        if (link != 0) {
            free_list_head_ = entries_[link].next;
        } else {
            if (entries_.size() > std::numeric_limits<EntryIndex>::max()) throw_capacity_exceeded();
            link = static_cast<EntryIndex>(entries_.size());
            entries_.emplace_back();
        }
        entries_[link] = {instance.slot, std::exchange(cell_heads_[cell], link),
                          std::exchange(first_of, oNone)};
        coverage_[cell] = coverage_[cell] | cell_coverage;
        ground_[cell].bits |= get_layer_info(instance.object).ground.bits;
    });
}

void Grid::remove(const Arena& arena, const Instance& instance) {
    if (!instance.fills_cell) update_edge_counts(get_bounding_box(instance), -1);
    for_each_cell_of(instance, [&](std::size_t cell) {
        EntryIndex* link = &cell_heads_[cell];
        for (; entries_[*link].slot != instance.slot; link = &entries_[*link].next) {
            assert(*link != 0 && "terrain was moved without Room::set_position or Room::move_terrain");
        }
        const EntryIndex freed = *link;
        *link = std::exchange(entries_[freed].next, free_list_head_);
        entries_[freed].primary_object = oNone;
        free_list_head_ = freed;
        recompute_coverage(arena, cell);
    });
}

void Grid::refresh_coverage(const Arena& arena, const Instance& instance) {
    for_each_cell_of(instance, [&](std::size_t cell) { recompute_coverage(arena, cell); });
}

[[gnu::noinline]] Grid::Coverage Grid::get_large_area_coverage(int left, int top, int right,
                                                               int bottom) const {
    Coverage cell_coverage;
    for_each_cell(get_cell_range(make_box_from_corners(left, top, right, bottom)),
                  [&](std::size_t cell) { cell_coverage = cell_coverage | coverage_[cell]; });
    return cell_coverage;
}

void Grid::prefetch(const Box& area) const {
    gm::prefetch(&entries_, &used_layers_ + 1);
    const Box cells = get_cell_range(area);
    for (CellCoordinate row = cells.top; row <= cells.bottom; ++row) {
        const std::size_t first = get_cell_index(cells.left, row), last = get_cell_index(cells.right, row);
        gm::prefetch(&coverage_[first], &coverage_[last] + 1);
        gm::prefetch(&ground_[first], &ground_[last] + 1);
    }
}

void Grid::assert_consistent([[maybe_unused]] const Arena& arena) const {
    for (int row = 0; row < row_count; ++row) {
        for (int column = 0; column < column_count; ++column) {
            for_each_in_cell(get_cell_index(column, row), [&]([[maybe_unused]] Slot slot) {
                assert(get_cell_range(get_bounding_box(arena[slot])).contains(column, row) &&
                       arena[slot].fills_cell == fills_cell(arena[slot]) &&
                       "terrain or a deactivated instance was moved without Room::set_position or "
                       "Room::move_terrain");
            });
        }
    }
}

void Grid::update_edge_counts(const Box& box, int change) {
    const auto update_count = [&](auto& edges, int coordinate) {
        std::uint16_t& edge_count = edges.counts[static_cast<std::size_t>(edges.to_pixel_index(coordinate))];
        edge_count = static_cast<std::uint16_t>(edge_count + change);
    };
    update_count(left_edges_, box.left);
    update_count(top_edges_, box.top);
    update_count(right_edges_, box.right);
    update_count(bottom_edges_, box.bottom);
}

void Grid::recompute_coverage(const Arena& arena, std::size_t cell) {
    Coverage cell_coverage;
    GroundCell ground{};
    for_each_in_cell(cell, [&](Slot slot) {
        const Instance& instance = arena[slot];
        ground.bits |= get_layer_info(instance.object).ground.bits;
        cell_coverage = cell_coverage | compute_coverage(instance);
    });
    ground_[cell] = ground;
    coverage_[cell] = cell_coverage;
}

}  // namespace plumbline::gm
