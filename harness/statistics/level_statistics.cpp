#include "statistics/level_statistics.hpp"

#include <array>
#include <cmath>
#include <format>

#include "support/object_table.hpp"

namespace plumbline {
namespace {

using enum OccupancyGrid::Occupant;

constexpr std::uint8_t get_occupant_bit(OccupancyGrid::Occupant occupant) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(occupant));
}

std::uint8_t get_occupant_mask(Object object) {
    static const ObjectTable<std::uint8_t> mask_by_object = [] {
        constexpr auto families = std::to_array<std::pair<std::string_view, OccupancyGrid::Occupant>>(
            {{"oSolid", solid},
             {"oTree", trunk},
             {"oTreeBranch", branch},
             {"oLeaves", leaves},
             {"oWaterSwim", water},
             {"oPiranha", fish},
             {"oDeadFish", fish},
             {"oSpearTrapBottom", spear_trap},
             {"oTikiTorch", torch}});
        ObjectTable<std::uint8_t> table(0);
        for (const auto& [name, occupant] : families)
            table.update_families({name}, [&](std::uint8_t& mask) { mask |= get_occupant_bit(occupant); });
        return table;
    }();
    return mask_by_object[object];
}

/// A tree trunk. Its blocks are numbered from 1 at the base.
struct Tree {
    const OccupancyGrid& level;
    int column, base_row, height;

    bool has_occupant_at(OccupancyGrid::Occupant occupant, int block, int column_offset) const {
        return level.has_occupant(occupant, column + column_offset, base_row - block + 1);
    }

    /// Whether no solid cell could have prevented the growth of `block`.
    bool has_clearance_for(int block) const {
        for (int block_above = 3; block_above <= block + 1; ++block_above) {
            if (has_occupant_at(solid, block_above, -1) || has_occupant_at(solid, block_above, 1))
                return false;
            if (block_above > height && has_occupant_at(solid, block_above, 0)) return false;
        }
        return true;
    }
};

constexpr std::array side_offsets{-1, 1};

/// Applies `MeasureTree` to each tree in `level`.
template <void (*MeasureTree)(const Tree&, Frequency&)>
Frequency measure_trees(const OccupancyGrid& level) {
    Frequency frequency;
    for (const auto [column, row] : level.find_cells(trunk)) {
        if (level.has_occupant(trunk, column, row + 1)) continue;
        Tree tree{level, column, row, 1};
        while (tree.has_occupant_at(trunk, tree.height + 1, 0)) ++tree.height;
        MeasureTree(tree, frequency);
    }
    return frequency;
}

void measure_four_block_growth(const Tree& tree, Frequency& frequency) {
    if (tree.has_clearance_for(4)) frequency.add_trial(tree.height >= 4);
}

template <int Height>
void measure_final_height(const Tree& tree, Frequency& frequency) {
    if (tree.height >= Height && tree.has_clearance_for(Height + 1))
        frequency.add_trial(tree.height == Height);
}

/// Excludes the top block and the block below it, whose branches the generator removes.
template <bool OverBranch>
void measure_branches(const Tree& tree, Frequency& frequency) {
    for (int block = 2; block <= tree.height - 2; ++block) {
        for (const int column_offset : side_offsets) {
            if (tree.has_occupant_at(branch, block - 1, column_offset) == OverBranch)
                frequency.add_trial(tree.has_occupant_at(branch, block, column_offset));
        }
    }
}

template <OccupancyGrid::Occupant Growth, int BelowTop>
void measure_near_top(const Tree& tree, Frequency& frequency) {
    for (const int column_offset : side_offsets)
        frequency.add_trial(tree.has_occupant_at(Growth, tree.height - BelowTop, column_offset));
}

/// A spear trap replaces its block, and a torch is two cells above its block.
void measure_trunk_traps(const Tree& tree, Frequency& frequency) {
    frequency.add_trial(tree.has_occupant_at(spear_trap, tree.height + 1, 0) ||
                        tree.has_occupant_at(torch, tree.height + 2, 0));
}

Frequency measure_fish_in_open_water(const OccupancyGrid& level) {
    Frequency frequency;
    for (const auto [column, row] : level.find_cells(water)) {
        if (!level.has_occupant(solid, column, row))
            frequency.add_trial(level.has_occupant(fish, column, row));
    }
    return frequency;
}

/// The second and third rows of rooms contain neither the entrance nor the exit.
Frequency measure_water_in_middle_rooms(const OccupancyGrid& level) {
    constexpr int first_row = 9, last_row = 24;
    Frequency frequency;
    for (int row = first_row; row <= last_row; ++row) {
        for (int column = 1; column <= level_columns; ++column)
            frequency.add_trial(level.has_occupant(water, column, row));
    }
    return frequency;
}

constexpr Frequency certain_odds{1, 1}, zero_odds{0, 1};

constexpr auto all_statistics = std::to_array<Statistic>({
    {"four_blocks", "Trees with room that reach 4 blocks", certain_odds,
     measure_trees<measure_four_block_growth>},
    {"stop_at_four", "... that then stop at 4", {1, 4}, measure_trees<measure_final_height<4>>},
    {"stop_at_five", "... that reach 5 and stop there", {2, 5}, measure_trees<measure_final_height<5>>},
    {"stop_at_six", "... that reach 6 and stop there", certain_odds, measure_trees<measure_final_height<6>>},
    {"branch", "Sides of a trunk block with a branch", {3, 5}, measure_trees<measure_branches<false>>},
    {"branch_over_branch", "... where the block below has one", zero_odds,
     measure_trees<measure_branches<true>>},
    {"branch_under_leaves", "... just under the leaves", zero_odds,
     measure_trees<measure_near_top<branch, 1>>},
    {"leaves", "Sides of a top block with leaves", certain_odds, measure_trees<measure_near_top<leaves, 0>>},
    {"trap_on_trunk", "Trunks with a spear trap or torch", zero_odds, measure_trees<measure_trunk_traps>},
    {"fish", "Blocks of open water with a fish", {1, 30}, measure_fish_in_open_water},
    {"middle_water", "Cells of the middle rooms with water", {1, 2}, measure_water_in_middle_rooms, false},
});

}  // namespace

OccupancyGrid::OccupancyGrid(const World& start) {
    for (const InstanceState& instance : start.instances()) {
        add_instance(instance.object, instance[Field::x], instance[Field::y]);
    }
}

OccupancyGrid::OccupancyGrid(const TraceState& start) {
    for (const Record* instance : start.list_instances()) {
        if (const auto object = object_named(instance->get_object().get_text())) {
            add_instance(*object, (*instance)[fields::x].get_number(), (*instance)[fields::y].get_number());
        }
    }
}

void OccupancyGrid::add_instance(Object object, double x, double y) {
    constexpr double cell_pixels = 16;
    const double column = std::floor(x / cell_pixels), row = std::floor(y / cell_pixels);
    if (column >= 0 && column < cells_per_side && row >= 0 && row < cells_per_side) {
        cells_[static_cast<std::size_t>(row * cells_per_side + column)] |= get_occupant_mask(object);
    }
}

bool OccupancyGrid::has_occupant(Occupant occupant, int column, int row) const {
    const int cell = row * cells_per_side + column;
    return column >= 0 && column < cells_per_side && row >= 0 && row < cells_per_side &&
           (cells_[cell] & get_occupant_bit(occupant)) != 0;
}

std::vector<OccupancyGrid::Cell> OccupancyGrid::find_cells(Occupant occupant) const {
    std::vector<Cell> cells;
    for (int cell = 0; cell < cells_per_side * cells_per_side; ++cell) {
        if ((cells_[cell] & get_occupant_bit(occupant)) != 0)
            cells.push_back({cell % cells_per_side, cell / cells_per_side});
    }
    return cells;
}

bool Frequency::is_consistent_with(const Frequency& odds) const {
    const double probability = static_cast<double>(odds.hit_count) / static_cast<double>(odds.trial_count);
    const double expected = probability * static_cast<double>(trial_count);
    return std::abs(static_cast<double>(hit_count) - expected) <= 4 * std::sqrt(expected * (1 - probability));
}

std::string format_odds(const Frequency& odds) {
    if (odds.hit_count == 0) return "never";
    return odds.hit_count == odds.trial_count ? "always"
                                              : std::format("{} in {}", odds.hit_count, odds.trial_count);
}

std::span<const Statistic> get_statistics() { return all_statistics; }

}  // namespace plumbline
