// The last scene of the ending, and the ending of a chain of custom levels. Both show the final score.
#include "core/new_game.hpp"
#include "rules/object_types.hpp"
#include "rules/player/character_sprites.hpp"
#include "rules/player/drawing.hpp"
#include "rules/screens/ending/big_treasure.hpp"
#include "rules/screens/skip_keys.hpp"

namespace plumbline::engine {
namespace {

struct FinalScore : ExtendedInstance {
    /// The last line that is shown.
    enum class Line : std::uint8_t { none, heading, score_label, money, bonus, time, kills, saves, epilogue };
    using StartAlarm = Alarm<0>;
    using ScoreLabelAlarm = Alarm<1>;
    using MoneyAlarm = Alarm<2>;
    using TimeAlarm = Alarm<3>;
    using KillsAlarm = Alarm<4>;
    using SavesAlarm = Alarm<5>;
    using BonusAlarm = Alarm<11>;
    static constexpr int long_delay = 50, short_delay = 10;

    Line line = Line::none;
    bool is_panel_visible = false, is_bonus_scheduled = false, is_fading_out = false;
    int money_shown = 0;
    Real darkness;

    void show_heading(Game& game) {
        is_panel_visible = true;
        show_line(game, Line::heading, ScoreLabelAlarm{}, long_delay);
    }

    void on_create(Game& game) { game.set_alarm(*this, StartAlarm{}, long_delay); }

    void on_alarm(Game& game, StartAlarm) {
        if (object == oEndCustom) return show_heading(game);
        game.create_instance(oPDummy2, 144, -32);
    }
    void on_alarm(Game& game, ScoreLabelAlarm) {
        show_line(game, Line::score_label, MoneyAlarm{}, long_delay);
    }
    void on_alarm(Game& /*game*/, MoneyAlarm) { line = Line::money; }
    void on_alarm(Game& game, BonusAlarm) {
        constexpr int bonus = 50'000;
        game.run.money_state.money += bonus;
        money_shown += bonus;
        show_line(game, Line::bonus, TimeAlarm{}, long_delay);
    }
    void on_alarm(Game& game, TimeAlarm) { show_line(game, Line::time, KillsAlarm{}, short_delay); }
    void on_alarm(Game& game, KillsAlarm) { show_line(game, Line::kills, SavesAlarm{}, short_delay); }
    void on_alarm(Game& /*game*/, SavesAlarm) { line = Line::saves; }

    // The count is complete before the bonus, so a key press never has a count to skip.
    void on_step(Game& game) {
        if (was_skip_pressed(game)) {
            if (line == Line::epilogue) return leave_screen(game);
            if (line == Line::saves) is_fading_out = true;
        }
        if (line == Line::money) count_money(game);
        if (!is_fading_out) return;
        if (darkness < 1) return void(darkness += 0.1_gm);
        line = Line::epilogue;
    }

    void draw(const Game& game, Canvas& canvas) const {
        constexpr int left = 64, value_left = 120;
        const RunStatistics& statistics = game.run.statistics;
        const auto draw_statistic = [&](Line own_line, int top, TextDigest label, Text value) {
            if (line < own_line) return;
            canvas.draw_text(Font::small, left, top, label, color_yellow);
            canvas.draw_text(Font::small, value_left, top, std::move(value));
        };
        if (line >= Line::heading)
            canvas.draw_text(Font::large, left, 32, texts::ending_heading, color_yellow);
        if (line >= Line::score_label)
            canvas.draw_text(Font::small, left, 64, texts::final_score, color_yellow);
        if (line >= Line::money) canvas.draw_text(Font::large, left, 72, Text::concatenate("$", money_shown));
        draw_statistic(Line::time, 96, texts::ending_time,
                       format_duration(statistics.time_milliseconds / 1000));
        draw_statistic(Line::kills, 104, texts::ending_kills, Text::concatenate(statistics.kill_count));
        draw_statistic(Line::saves, 112, texts::ending_saves,
                       Text::concatenate(statistics.saved_damsel_count));
        if (is_fading_out) canvas.fill_frame(darkness);
        if (line == Line::epilogue) canvas.draw_centered_text(Font::small, 0, 116, texts::epilogue);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), line, is_panel_visible, is_bonus_scheduled,
                   is_fading_out, money_shown, darkness);
    }

private:
    template <class NextAlarm>
    void show_line(Game& game, Line next_line, NextAlarm next_alarm, int delay) {
        line = next_line;
        game.set_alarm(*this, next_alarm, delay);
    }

    void count_money(Game& game) {
        const int remainder = game.run.money_state.money - money_shown;
        money_shown += remainder > 1000 ? 1000 : std::min(remainder, 100);
        if (remainder != 0 || is_bonus_scheduled) return;
        is_bonus_scheduled = true;
        game.set_alarm(*this, BonusAlarm{}, long_delay);
    }

    void leave_screen(Game& game) const {
        if (object == oEnd3) return game.go_to_room(rCredits2);
        reset_run(game);
        game.go_to_room(rHighscores);
    }
};

/// A piece of the frame around a screen's text. The endings hide it until they show the score.
struct MenuPanel : Instance {
    void draw(const Game& game, Canvas& canvas) const {
        const auto* score =
            instance_cast<FinalScore>(game.find_first(game.room == rEnd3 ? oEnd3 : oEndCustom));
        if (score == nullptr || score->is_panel_visible) canvas.draw_instance(*this);
    }
};

/// The player's character, who falls onto the sand and jumps when the treasure has come to rest.
struct FallingActor : MovingInstance {
    /// In the game's numbering.
    enum class Phase : std::uint8_t { falling, stunned, waiting, jumping, standing };
    using TreasureAlarm = Alarm<0>;
    using RecoveryAlarm = Alarm<1>;
    using HeadingAlarm = Alarm<2>;

    Phase phase = Phase::falling;

    void on_create(Game& game) { switch_sprite(get_sprites(game).running); }

    void on_alarm(Game& game, TreasureAlarm) { game.create_instance(oBigTreasure, 160, -32); }
    void on_alarm(Game& game, RecoveryAlarm) { switch_sprite(get_sprites(game).standing); }
    void on_alarm(Game& game, HeadingAlarm) { get_final_score(game).show_heading(game); }

    void on_step(Game& game) {
        y += y_vel;
        switch (phase) {
            case Phase::falling: update_fall(game); break;
            case Phase::stunned: start_waiting(game); break;
            case Phase::waiting: jump_if_treasure_rests(game); break;
            case Phase::jumping: update_jump(game); break;
            case Phase::standing: break;
        }
        if (has_sand_below(game, 6)) y -= 2;
        if (has_sand_below(game, 7)) y -= 1;
    }

    void on_draw(Game& /*game*/) { mirrored = phase == Phase::standing; }
    void draw(const Game& game, Canvas& canvas) const { draw_actor(game, canvas, *this); }

    void write_trace_fields(FieldWriter field) const {
        MovingInstance::write_trace_fields(field);
        field(Field::status, static_cast<int>(phase));
        field(Field::facing, phase == Phase::standing);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<MovingInstance>(this), phase); }

private:
    static const CharacterSprites& get_sprites(const Game& game) {
        return get_character_sprites(game.program.character);
    }
    static FinalScore& get_final_score(Game& game) {
        return instance_cast<FinalScore>(*game.find_first(oEnd3));
    }
    bool has_sand_below(const Game& game, int distance) const {
        return game.has_instance_at(oDesert2, x, y + distance);
    }

    void update_fall(Game& game) {
        switch_sprite(get_sprites(game).bouncing_down);
        y_vel = 6;
        if (!has_sand_below(game, 9)) return;
        y_vel = 0;
        phase = Phase::stunned;
        switch_sprite(get_sprites(game).stunned);
        create_landing_dust(game, x, y + 6);
    }

    void start_waiting(Game& game) {
        phase = Phase::waiting;
        game.set_alarm(*this, TreasureAlarm{}, 70);
        game.set_alarm(*this, RecoveryAlarm{}, 50);
    }

    void jump_if_treasure_rests(const Game& game) {
        const auto* treasure = instance_cast<BigTreasure>(game.find_first(oBigTreasure));
        if (treasure == nullptr || treasure->y_vel != 0) return;
        y_vel = -4;
        phase = Phase::jumping;
    }

    void update_jump(Game& game) {
        const CharacterSprites& sprites = get_sprites(game);
        switch_sprite(game.program.character == Character::spelunker ? sprites.jumping
                                                                     : sprites.thrown_right);
        if (y_vel < 4) y_vel += 0.6_gm;
        if (!has_sand_below(game, 6)) return;
        y_vel = 0;
        phase = Phase::standing;
        switch_sprite(sprites.standing);
        game.set_alarm(*this, HeadingAlarm{}, 50);
        get_final_score(game).is_panel_visible = true;
    }
};

/// The player's character at the end of a chain of custom levels.
struct StandingActor : Instance {
    void on_create(Game& game) { switch_sprite(get_character_sprites(game.program.character).standing); }
    void on_draw(Game& /*game*/) { mirrored = true; }
};

struct WalrusDamsel : Instance {
    void on_create(Game& /*game*/) { frame_speed = 0.5_gm; }

    void on_step(Game& game) const {
        constexpr int heart_frame = 11;
        if (frame == heart_frame) game.create_instance(oHeart, x, y + 16);
    }
};

}  // namespace

const EventTable event_tables::final_score = make_event_table<FinalScore>();
const EventTable event_tables::menu_panel = make_event_table<MenuPanel>();
const EventTable event_tables::falling_actor = make_event_table<FallingActor>();
const EventTable event_tables::standing_actor = make_event_table<StandingActor>();
const EventTable event_tables::walrus_damsel = make_event_table<WalrusDamsel>();

}  // namespace plumbline::engine
