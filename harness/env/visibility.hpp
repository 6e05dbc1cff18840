#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "env/object_classes.hpp"
#include "plumbline/world.hpp"

/// The parts of a world that the player can see. Every symbolic observation applies these rules.
namespace plumbline::env {

inline constexpr int grid_row_count = view_height / ground_cell_size,
                     grid_column_count = view_width / ground_cell_size;

/// The values that both the observation and the reward use, read from the world once in each step.
struct WorldSummary {
    explicit WorldSummary(const World& world)
        : counters(world.state()),
          run(world.run()),
          status(world.get_level_status()),
          player(world.player()) {}

    template <bool Setup::* EquipmentFlag>
    bool has_equipment() const {
        constexpr auto bit =
            std::ranges::find(equipment_table, EquipmentFlag, &EquipmentInfo::worn) - equipment_table.begin();
        return (run.equipment >> bit & 1U) != 0;
    }
    /// Includes the money that the player has picked up and the game has not yet counted.
    double get_total_money() const { return counters[WorldField::money] + status.pending_money; }

    WorldState counters;
    RunState run;
    LevelStatus status;
    InstanceState player;
};

/// Writes 0 or 1 for each entry of `equipment_table`.
inline void write_equipment_flags(const RunState& run, std::span<float> flags) {
    for (std::size_t index = 0; index < equipment_table.size(); ++index)
        flags[index] = static_cast<float>(run.equipment >> index & 1U);
}

/// The position in the level of the view's cells, which are those that are at least half inside the view.
struct GridOrigin {
    int first_column, first_row;

    explicit GridOrigin(const WorldState& counters)
        : first_column(round_to_cell(counters[WorldField::view_x])),
          first_row(round_to_cell(counters[WorldField::view_y])) {}

    static int round_to_cell(double pixel) {
        return (static_cast<int>(pixel) + ground_cell_size / 2) / ground_cell_size;
    }
    double to_column(double x) const { return x / ground_cell_size - first_column; }
    double to_row(double y) const { return y / ground_cell_size - first_row; }
};

/// Decides whether the player's equipment reveals a buried entity.
class BuriedEntityFilter {
public:
    BuriedEntityFilter(const WorldSummary& summary, bool see_all)
        : reveals_items_(see_all || summary.has_equipment<&Setup::spectacles>()),
          reveals_treasure_(summary.has_equipment<&Setup::udjat_eye>()) {}

    bool is_revealed(const MovingThing& entity, EntityTraits traits) const {
        return !entity.buried | reveals_items_ | (reveals_treasure_ & traits.is_treasure);
    }

private:
    bool reveals_items_, reveals_treasure_;
};

/// The view's cells whose centre is certain to be lit. The game also lights cells near lamps and lava.
class LitCells {
public:
    /// `entities` is a range of `MovingThing`. With `see_all`, or outside a dark level, every cell is lit.
    LitCells(const auto& entities, const WorldSummary& summary, bool see_all) {
        if (see_all || !summary.run.dark) {
            row_masks_.fill(~0U);
            return;
        }
        constexpr double max_radius = 6, min_radius = 2.4;  // In cells.
        const GridOrigin origin{summary.counters};
        add_circle(origin.to_column(summary.player[Field::x]), origin.to_row(summary.player[Field::y]),
                   summary.has_equipment<&Setup::crown>() ? max_radius : min_radius);
        for (const MovingThing& entity : entities) {
            if (ObjectClassTable::get_instance().get_traits(entity.object).emits_light)
                add_circle(origin.to_column(entity.x), origin.to_row(entity.y), max_radius);
        }
    }

    /// `column` and `row` are relative to `GridOrigin`. A cell outside the view is not lit.
    bool contains(int column, int row) const {
        return column >= 0 && column < grid_column_count && row >= 0 && row < grid_row_count &&
               (row_masks_[static_cast<std::size_t>(row)] >> column & 1U) != 0;
    }

private:
    void add_circle(double centre_column, double centre_row, double radius);

    std::array<std::uint32_t, grid_row_count> row_masks_{};
};

}  // namespace plumbline::env
