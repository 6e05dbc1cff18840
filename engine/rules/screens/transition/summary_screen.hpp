#pragma once

#include <cstdint>
#include <optional>

#include "core/game.hpp"

namespace plumbline::engine {

/// The summary between two levels. It shows the time, then one icon at a time, and then counts up the money.
/// It creates no instance, so a hidden transition uses it too.
class SummaryScreen {
public:
    /// `sprite` is `sNone` for the blank icons that the game creates before the loot is shown.
    struct PlacedIcon {
        Sprite sprite;
        int x, y;
    };

    /// Advances the timers by one step. Returns the icon that appears in this step.
    std::optional<PlacedIcon> advance_timers(LevelSummary& summary);
    void count_money(const LevelSummary& summary);
    void draw_text(const Game& game, Canvas& canvas) const;
    void start_fast_forward() { is_fast_forwarding_ = true; }

    /// Quirk: if the player lost money in the level, the displayed count never reaches the total.
    bool is_complete(const LevelSummary& summary) const {
        return phase_ == Phase::money && money_shown_ == summary.money;
    }

    void serialize(BinarySerializer& serializer) {
        serializer(phase_, is_fast_forwarding_, has_shown_loot_, has_shown_kills_, icon_timer_, line_timer_,
                   icon_x_, icon_y_, money_shown_);
    }

private:
    enum class Phase : std::uint8_t { title, time, loot, kills, money };

    /// A row of icons, in pixels. After `max_x`, icons restart at `left`, on one of three overlapping lines.
    struct IconRow {
        int left, top, max_x, spacing;
    };
    static constexpr IconRow loot_row{100, 83, 272, 4}, kill_row{96, 91, 232, 8};

    std::optional<PlacedIcon> show_next_icon(LevelSummary& summary);
    PlacedIcon place_icon(Sprite sprite, const IconRow& row);
    void show_next_line();

    Phase phase_ = Phase::title;
    bool is_fast_forwarding_ = false;
    bool has_shown_loot_ = false, has_shown_kills_ = false;
    std::uint8_t icon_timer_ = 10, line_timer_ = 30;
    int icon_x_ = loot_row.left, icon_y_ = loot_row.top;
    int money_shown_ = 0;
};

/// Updates `game.run` as the player leaves the summary. `is_custom` is true in a chain of custom levels.
void prepare_next_level(Game& game, bool is_custom);

}  // namespace plumbline::engine
