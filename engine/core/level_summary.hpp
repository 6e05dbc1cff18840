#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "catalogue/objects.hpp"
#include "catalogue/sprites.hpp"
#include "gm/binary_serializer.hpp"

namespace plumbline::engine {

/// The game's timer adds 30 ms per step, not 33.
inline constexpr int timer_milliseconds_per_step = 30;

/// One icon of the transition screen.
struct SummaryIcon {
    Sprite sprite;
    bool is_kill;
};

/// The results of one level, which the transition screen shows.
class LevelSummary {
public:
    int money = 0;       ///< Gained since the level began.
    int step_count = 0;  ///< The steps in which the player was alive.

    /// Adds the icon of a treasure, a scarab, an idol or a rescued damsel.
    void add_loot(Object object);
    /// Adds the icon of a killed enemy or damsel.
    void add_kill(Object object);
    bool has_loot(Object object) const;
    /// Removes and returns the next icon in display order, in which loot precedes kills.
    std::optional<SummaryIcon> pop_icon();

    void serialize(gm::BinarySerializer& serializer) { serializer(money, step_count, icon_counts_); }

private:
    static constexpr std::size_t icon_type_count = 39;

    std::array<std::uint16_t, icon_type_count> icon_counts_{};
};

}  // namespace plumbline::engine
