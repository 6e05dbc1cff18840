// The title screen, with its opening scene and the shortcut house.
#include "rules/screens/title/title.hpp"

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/screens/skip_keys.hpp"

namespace plumbline::engine {
namespace {

constexpr int title_rope_x = 600, title_floor_y = 184;

void create_title_player(Game& game, Real x, Side facing) {
    game.create_instance<Player>(oPlayer1, x, title_floor_y).facing = facing;
}

/// Opens the way to the shortcut house once a shortcut is paid for, and adds the later shortcuts' doors.
void create_shortcuts(Game& game) {
    const auto [first_debt, second_debt] = game.program.tunnel_debts;
    if (first_debt != 0 && (first_debt < 0 || second_debt != 0)) {
        for (const int x : {320, 336}) game.create_instance(oBrick, x, 96);
        return;
    }
    for (int row = 0; row < 6; ++row)
        game.create_instance(row == 1 ? oLadderTop : oLadderOrange, 352, 96 + row * cell_size);
    if (second_debt != 0) return;
    game.create_instance(oLevel9Sign, 128, 112);
    game.create_instance(oXShortcut9, 144, 128);
    if (first_debt != 0) return;
    game.create_instance(oLevel13Sign, 192, 112);
    game.create_instance(oXShortcut13, 208, 128);
}

/// A door that selects the Tunnel Man replaces him once the player has all four gold trophies.
void create_tunnel_man_or_door(Game& game) {
    const HighScores& scores = game.program.high_scores;
    const int win_seconds = scores.get_record(Record::time);
    if (scores.get_record(Record::money) >= 200'000 && win_seconds > 0 && win_seconds <= 600 &&
        scores.get_record(Record::kills) >= 120 && scores.get_record(Record::saves) >= 8) {
        game.create_instance(oMultiTrophy, 32, 112);
        game.create_instance(oXChange2, 32, 128);
    } else {
        game.create_instance(oTunnelMan, 40, 136);
    }
}

struct Title : ExtendedInstance {
    /// In the game's numbering.
    enum class Phase : std::uint8_t { dark, showing_author, dark_again, lit };
    using ShowAuthorAlarm = Alarm<0>;
    using HideAuthorAlarm = Alarm<1>;
    using FlareAlarm = Alarm<2>;
    using ActorAlarm = Alarm<3>;

    Phase phase = Phase::dark;
    Real darkness;
    bool is_lit_by_flare = true;
    bool is_fading_out = false;

    void on_create(Game& game) {
        Program& program = game.program;
        game.run.generator_state.flooded = false;
        program.keeps_score = true;
        program.custom_levels.is_active = false;
        program.scores_start = ScoresStart::title_door;
        program.new_records = {};
        game.view.x = View::width;
        create_shortcuts(game);
        create_tunnel_man_or_door(game);
        program.can_pause = program.title_start != TitleStart::opening_scene;
        if (program.can_pause) {
            create_arrival(game);
        } else {
            darkness = 1;
            game.set_alarm(*this, ShowAuthorAlarm{}, 50);
        }
        if (!program.is_first_run) return;
        // Blocks cover the tutorial's door.
        game.create_instance(oBrick, 320, 160);
        game.create_instance(oBrick, 336, 160);
        game.create_instance(oBrick, 336, 176);
    }

    void on_alarm(Game& game, ShowAuthorAlarm) {
        phase = Phase::showing_author;
        game.set_alarm(*this, HideAuthorAlarm{}, 100);
    }
    void on_alarm(Game& game, HideAuthorAlarm) {
        phase = Phase::dark_again;
        game.set_alarm(*this, FlareAlarm{}, 70);
    }
    void on_alarm(Game& game, FlareAlarm) {
        phase = Phase::lit;
        game.create_instance(oFlare, title_rope_x, -8);
        game.set_alarm(*this, ActorAlarm{}, 50);
    }
    static void on_alarm(Game& game, ActorAlarm) {
        game.create_instance(oPDummy4, title_rope_x, -32);
        game.program.can_pause = true;
    }

    void on_input(Game& game) const {
        if (game.devices.keys.was_pressed(key_f2)) return game.go_to_room(rLevelEditor);
        if (!game.devices.keys.was_pressed(key_f3)) return;
        game.run.level = 1;
        game.program.is_level_started = true;
        game.program.custom_levels.first_name.clear();
        game.go_to_room(rLoadLevel);
    }

    void on_step(Game& game) {
        if (was_skip_pressed(game) && !game.program.can_pause) {
            game.program.title_start = TitleStart::rope;
            game.go_to_room(rTitle);
        }
        if (game.has_player()) scroll_to_player(game);
        if (!is_fading_out) return;
        if (darkness < 1) return void(darkness += 0.1_gm);
        game.go_to_room(rCredits1);
    }

    /// The room brightens as the flare falls.
    void on_draw(Game& game) {
        constexpr int lit_y = 160;
        const Instance* flare = game.find_first(oFlare);
        if (flare == nullptr || !is_lit_by_flare) return;
        darkness = flare->y > lit_y ? Real{0} : (lit_y - flare->y) / lit_y;
        is_lit_by_flare = darkness != 0;
    }

    void draw(const Game& game, Canvas& canvas) const {
        constexpr int house_right = 256;
        if (game.has_player() && game.get_player().x < house_right && game.view.x <= 1)
            canvas.draw_centered_text(Font::small, 0, 224, texts::shortcut_house);
    }

    void write_trace_fields(FieldWriter field) const { field(Field::state, static_cast<int>(phase)); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), phase, darkness, is_lit_by_flare, is_fading_out);
    }

private:
    static void create_arrival(Game& game) {
        constexpr int scores_door_x = 440, tutorial_door_x = 344;
        const TitleStart start = game.program.title_start;
        if (start == TitleStart::rope) {
            create_title_player(game, title_rope_x, Side::left);
        } else {
            create_title_player(game, start == TitleStart::scores_door ? scores_door_x : tutorial_door_x,
                                Side::right);
        }
        game.create_instance(oFlare, title_rope_x, 188);
        if (game.program.is_first_run) game.create_instance(oHintHand, 384, 144);
    }

    /// The view shows the half of the room that the player is in.
    static void scroll_to_player(Game& game) {
        constexpr int scroll_speed = 8;
        if (game.get_player().x <= View::width) {
            if (game.view.x > 0) game.view.x -= scroll_speed;
        } else if (game.view.x < View::width) {
            game.view.x += scroll_speed;
        }
    }
};

/// The spelunker, who climbs down the rope, drops from its end, and becomes the player.
struct TitleActor : Instance {
    Real y_vel;

    void on_create(Game& /*game*/) { frame_speed = 0.6_gm; }

    void on_step(Game& game) {
        constexpr int rope_end_y = 160;
        y += y_vel;
        switch_sprite(y >= rope_end_y ? sFallLeft : sClimbUp3);
        y_vel = y >= rope_end_y ? 4 + 0.2_gm : Real{2};
        if (y < title_floor_y) return;
        create_title_player(game, x, Side::left);
        game.destroy_instance(*this);
    }

    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, 0);
        field(Field::y_vel, y_vel);
        field(Field::status, 0);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), y_vel); }
};

/// Replaces the player at the top of the rope, and climbs out of the room.
struct DepartingActor : Instance {
    static constexpr int y_velocity = -1;

    // Quirk: the damsel has the spelunker's sprite here.
    void on_create(Game& game) {
        frame_speed = 0.6_gm;
        switch_sprite(game.program.character == Character::tunnel_man ? sTunnelClimb2 : sClimbUp2);
    }

    void on_step(Game& game) {
        constexpr int exit_y = -32;
        y += y_velocity;
        if (y < exit_y) instance_cast<Title>(*game.find_first(oTitle)).is_fading_out = true;
    }

    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, 0);
        field(Field::y_vel, y_velocity);
        field(Field::status, 0);
    }
};

struct HintHand : Instance {
    void on_create(Game& /*game*/) { frame_speed = 0.5_gm; }

    void draw(const Game& game, Canvas& canvas) const {
        if (game.has_player() && abs(game.get_player().x - (x + 8)) < 8)
            canvas.draw_centered_text(Font::small, View::width, 216, texts::door_hint);
        canvas.draw_nearest_frame(*this);
    }
};

}  // namespace

void draw_title_overlay(const Game& game, Canvas& canvas) {
    const auto& title = instance_cast<Title>(*game.find_first(oTitle));
    if (title.darkness > 0) canvas.fill_frame(title.darkness);
    if (title.phase == Title::Phase::showing_author)
        canvas.draw_text(Font::small, 88, 48, texts::title_author, color_white, title.darkness);
}

const EventTable event_tables::title = make_event_table<Title>();
const EventTable event_tables::title_actor = make_event_table<TitleActor>();
const EventTable event_tables::departing_actor = make_event_table<DepartingActor>();
const EventTable event_tables::hint_hand = make_event_table<HintHand>();

}  // namespace plumbline::engine
