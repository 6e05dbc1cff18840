#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/trace/state.hpp"
#include "plumbline/world.hpp"

/// The level generation statistics that the wiki quotes, measured on start states.
namespace plumbline {

/// Records the occupants of each level cell that the statistics need.
class OccupancyGrid {
public:
    explicit OccupancyGrid(const World& start);
    explicit OccupancyGrid(const TraceState& start);

    enum class Occupant : std::uint8_t { solid, trunk, branch, leaves, water, fish, spear_trap, torch };
    struct Cell {
        int column = 0, row = 0;
    };

    bool has_occupant(Occupant occupant, int column, int row) const;
    std::vector<Cell> find_cells(Occupant occupant) const;

private:
    void add_instance(Object object, double x, double y);

    static constexpr int cells_per_side = 43;
    std::vector<std::uint8_t> cells_ =
        std::vector<std::uint8_t>(std::size_t{cells_per_side} * cells_per_side);
};

/// The number of hits in a number of trials.
struct Frequency {
    std::int64_t hit_count = 0, trial_count = 0;

    void add_trial(bool is_hit) { *this += {static_cast<std::int64_t>(is_hit), 1}; }
    Frequency& operator+=(const Frequency& other) {
        hit_count += other.hit_count;
        trial_count += other.trial_count;
        return *this;
    }

    /// Whether the hit count is within four standard deviations of the count that `odds` predicts.
    bool is_consistent_with(const Frequency& odds) const;
};

/// Returns text such as "1 in 30", "never" or "always".
std::string format_odds(const Frequency& odds);

struct Statistic {
    std::string_view name;  ///< The name in claims files, such as "fish".
    std::string_view description;
    Frequency quoted_odds;
    Frequency (*measure_level)(const OccupancyGrid&);
    bool applies_to_any_rooms = true;  ///< If false, valid only for rooms designed to measure it.
};

std::span<const Statistic> get_statistics();

}  // namespace plumbline
