#include "rules/screens/transition/summary_screen.hpp"

#include <algorithm>

namespace plumbline::engine {
namespace {

/// A dark level can only follow a slow level. Quirk: the game tests the seconds and ignores the minutes.
bool was_level_slow(const LevelSummary& summary) {
    return summary.step_count * timer_milliseconds_per_step / 1000 % 60 > 20;
}

Text make_summary_heading(const Game& game) {
    if (const CustomLevelChain& chain = game.program.custom_levels; chain.is_active)
        return Text::concatenate(chain.name, texts::completed_suffix);
    if (game.run.level <= 1) return texts::tutorial_completed;
    return Text::concatenate(texts::level_prefix, game.run.level - 1, texts::completed_suffix);
}

}  // namespace

std::optional<SummaryScreen::PlacedIcon> SummaryScreen::advance_timers(LevelSummary& summary) {
    std::optional<PlacedIcon> icon;
    if (phase_ != Phase::money && --icon_timer_ == 0) icon = show_next_icon(summary);
    if (phase_ < Phase::loot && --line_timer_ == 0) show_next_line();
    return icon;
}

std::optional<SummaryScreen::PlacedIcon> SummaryScreen::show_next_icon(LevelSummary& summary) {
    icon_timer_ = is_fast_forwarding_ ? 1 : 3;
    if (phase_ < Phase::loot) return PlacedIcon{sNone, icon_x_, icon_y_};
    const std::optional<SummaryIcon> icon = summary.pop_icon();
    if (!icon) {
        phase_ = Phase::money;
        return std::nullopt;
    }
    if (icon->is_kill && phase_ == Phase::loot) {
        phase_ = Phase::kills;
        icon_x_ = kill_row.left;
        icon_y_ = kill_row.top;
    }
    (icon->is_kill ? has_shown_kills_ : has_shown_loot_) = true;
    return place_icon(icon->sprite, icon->is_kill ? kill_row : loot_row);
}

SummaryScreen::PlacedIcon SummaryScreen::place_icon(Sprite sprite, const IconRow& row) {
    constexpr int line_spacing = 2, line_count = 3;
    if (icon_x_ > row.max_x) {
        icon_x_ = row.left;
        icon_y_ = row.top + (icon_y_ - row.top + line_spacing) % (line_spacing * line_count);
    }
    const PlacedIcon icon{sprite, icon_x_, icon_y_};
    icon_x_ += row.spacing;
    return icon;
}

void SummaryScreen::show_next_line() {
    phase_ = phase_ == Phase::title ? Phase::time : Phase::loot;
    line_timer_ = is_fast_forwarding_ ? 1 : 30;
}

void SummaryScreen::count_money(const LevelSummary& summary) {
    if (phase_ != Phase::money || money_shown_ >= summary.money) return;
    money_shown_ = is_fast_forwarding_ ? summary.money : std::min(summary.money, money_shown_ + 100);
}

void SummaryScreen::draw_text(const Game& game, Canvas& canvas) const {
    constexpr int label_left = 32, value_left = 96, time_y = 64, loot_y = 80, kills_y = 96, money_y = 112;
    canvas.draw_text(Font::small, label_left, 48, make_summary_heading(game), color_yellow);
    for (std::size_t index = 0; const int y : {time_y, loot_y, kills_y, money_y})
        canvas.draw_text(Font::small, label_left, y, texts::summary_labels[index++]);
    if (phase_ >= Phase::kills && !has_shown_loot_)
        canvas.draw_text(Font::small, value_left, loot_y, texts::empty_summary_row);
    if (phase_ >= Phase::time)
        canvas.draw_text(Font::small, value_left, time_y, format_level_and_run_time(game));
    if (phase_ != Phase::money) return;
    if (!has_shown_kills_) canvas.draw_text(Font::small, value_left, kills_y, texts::empty_summary_row);
    canvas.draw_text(Font::small, value_left, money_y,
                     Text::concatenate("$", money_shown_, " / $", game.run.money_state.money));
}

void prepare_next_level(Game& game, bool is_custom) {
    constexpr int flood_odds = 10;
    Run& run = game.run;
    GeneratorState& generator_state = run.generator_state;
    const bool may_flood =
        !is_custom && get_level_area(run.level) == Area::jungle && !generator_state.market_is_next;
    generator_state.flooded = may_flood && game.random.roll_one_in(flood_odds);
    generator_state.dark_allowed = was_level_slow(run.level_summary);
    run.level_summary = {};
    game.program.is_level_started = true;
}

}  // namespace plumbline::engine
