// The high-score room, with its trophies, the doors that gold trophies unlock, and the reset button.
#include <algorithm>
#include <array>

#include "core/new_game.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/player/worn_items.hpp"
#include "rules/screens/challenge/score_panel.hpp"

namespace plumbline::engine {
namespace {

struct TrophyRule {
    Record record;
    int bronze, silver, gold;  ///< The worst record that earns each trophy.
    int x, y;
    Object door;  ///< Appears in the cell below a gold trophy.

    /// A time is better if it is lower, and is 0 before the first win.
    constexpr bool reaches_threshold(int value, int threshold) const {
        return record == Record::time ? value > 0 && value <= threshold : value >= threshold;
    }
};

/// The first three rows are in the order of `ScoresStart`.
constexpr std::array<TrophyRule, 4> trophy_rules{{{Record::money, 50'000, 100'000, 200'000, 32, 32, oXSun},
                                                  {Record::time, 959, 720, 600, 64, 64, oXMoon},
                                                  {Record::kills, 80, 100, 120, 32, 96, oXStars},
                                                  {Record::saves, 4, 6, 8, 64, 128, oXChange}}};

void create_trophy(Game& game, const TrophyRule& rule) {
    const int value = game.program.high_scores.get_record(rule.record);
    if (!rule.reaches_threshold(value, rule.bronze)) return;
    Instance& trophy = game.create_instance(oTrophy, rule.x, rule.y);
    if (rule.reaches_threshold(value, rule.gold)) {
        trophy.switch_sprite(sGoldTrophy);
        game.create_instance(rule.door, rule.x, rule.y + cell_size);
    } else if (rule.reaches_threshold(value, rule.silver)) {
        trophy.switch_sprite(sSilverTrophy);
    }
}

void move_player_to_challenge_door(Game& game) {
    if (game.program.scores_start == ScoresStart::title_door) return;
    const TrophyRule& rule = trophy_rules[static_cast<std::size_t>(game.program.scores_start) - 1];
    game.get_player().x = rule.x + 8;
    game.get_player().y = rule.y + cell_size + 8;
}

void create_new_record_labels(Game& game) {
    const auto [money, kills, saves, time] = game.program.new_records;
    for (int label_y = 48; const bool is_new : {money, kills, saves, time}) {
        if (is_new) game.create_instance(oNew, 272, label_y);
        label_y += cell_size;
    }
}

struct HighScoreRoom : Instance {
    static constexpr int lowest_door_y = 128, records_y = 156;

    bool lowers_view_next = false;
    bool shows_new_labels = true;
    std::array<bool, trophy_rules.size()> is_door_described{};  ///< By the records on entry to the room.

    void on_create(Game& game) {
        game.program.can_pause = true;
        game.program.challenge_scores = {};
        game.run.level = 1;
        game.run.equipment.jordans = false;
        game.run.arrows = 0;
        game.program.message.remaining_draws = 0;
        for (const TrophyRule& rule : trophy_rules) create_trophy(game, rule);
        std::ranges::transform(trophy_rules, is_door_described.begin(), [&](const TrophyRule& rule) {
            // Quirk: the panel compares the time in seconds with a limit in milliseconds.
            const int threshold = rule.record == Record::time ? 1000 * rule.gold : rule.gold;
            return rule.reaches_threshold(game.program.high_scores.get_record(rule.record), threshold);
        });
        move_player_to_challenge_door(game);
        create_new_record_labels(game);
    }

    void on_step(Game& game) {
        if (game.shake.remaining_steps <= 0) {
            game.view.y = 0;
            return;
        }
        --game.shake.remaining_steps;
        game.view.y = lowers_view_next ? game.view.y + game.random.next_int(1, 8) : 0;
        lowers_view_next = !lowers_view_next;
    }

    /// The panel shows the records while the player is on the floor, and the challenges while he is above it.
    void on_draw(Game& game) {
        const Real player_y = game.get_player().y;
        if (player_y >= lowest_door_y) shows_new_labels = player_y >= records_y;
    }

    void draw(const Game& game, Canvas& canvas) const {
        constexpr int door_spacing = 32, warning_block_x = 160;
        const Real player_y = game.get_player().y;
        if (player_y < records_y) {
            const auto door_index =
                static_cast<std::size_t>(std::clamp(floor(player_y / door_spacing) - 1, 0, 3));
            return draw_challenge_records(game, canvas, door_index, is_door_described[door_index]);
        }
        draw_records(game, canvas);
        const Instance* block = game.find_nearest(oPushBlock, warning_block_x, View::height);
        const Instance* button = game.find_first(oButtonHighscore);
        if (block != nullptr && block->x > warning_block_x && button != nullptr &&
            button->sprite != sButtonPushed)
            canvas.draw_centered_text(Font::small, 0, 216, texts::reset_warning, color_yellow);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), lowers_view_next, shows_new_labels, is_door_described);
    }
};

struct NewRecordLabel : Instance {
    void draw(const Game& game, Canvas& canvas) const {
        const auto* room = instance_cast<HighScoreRoom>(game.find_first(oHighscores));
        if (room == nullptr || room->shows_new_labels) canvas.draw_instance(*this);
    }
};

/// A solid on the button removes the trophies at once, and resets the high scores if it stays there.
struct ResetButton : Instance {
    static constexpr int reset_step = 19, shake_steps = 60;

    int pressed_steps = 0;

    void on_step(Game& game) {
        const bool is_pressed = game.has_instance_in(oSolid, make_rectangle(x + 2, y + 11, x + 13, y + 15));
        switch_sprite(is_pressed ? sButtonPushed : sButton);
        pressed_steps = is_pressed ? std::min(pressed_steps, reset_step) + 1 : 0;
        if (!is_pressed) return;
        if (pressed_steps == reset_step) {
            reset_high_scores(game.program);
            game.shake.remaining_steps = shake_steps;
        }
        destroy_all_instances(game, oTrophy);
        for (const TrophyRule& rule : trophy_rules)
            game.for_each_instance(rule.door, [&](Instance& door) { game.destroy_instance(door); });
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), pressed_steps); }
};

}  // namespace

const EventTable event_tables::high_score_room = make_event_table<HighScoreRoom>();
const EventTable event_tables::new_record_label = make_event_table<NewRecordLabel>();
const EventTable event_tables::reset_button = make_event_table<ResetButton>();

}  // namespace plumbline::engine
