// The intro: three lines of text, and then a walk through the desert to the cave.
#include "rules/items/thrown_rope.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/skip_keys.hpp"

namespace plumbline::engine {
namespace {

struct Intro : ExtendedInstance {
    using FirstLineAlarm = Alarm<11>;
    using SecondLineAlarm = Alarm<10>;
    using ThirdLineAlarm = Alarm<9>;
    using FadeInAlarm = Alarm<8>;
    static constexpr int steps_per_line = 80;

    bool is_fading_in = false, is_fading_out = false;
    bool is_text_dismissed = false;
    std::uint8_t visible_line_count = 0;
    std::array<std::uint8_t, 3> line_choices{};  ///< For each line, one of eight sentences.
    Real darkness = 1;

    void on_create(Game& game) {
        game.set_alarm(*this, FirstLineAlarm{}, 20);
        for (std::uint8_t& choice : line_choices)
            choice = static_cast<std::uint8_t>(game.random.next_int(0, 7));
    }

    void on_alarm(Game& game, FirstLineAlarm) { show_line(game, SecondLineAlarm{}); }
    void on_alarm(Game& game, SecondLineAlarm) { show_line(game, ThirdLineAlarm{}); }
    void on_alarm(Game& game, ThirdLineAlarm) { show_line(game, FadeInAlarm{}); }
    void on_alarm(Game& /*game*/, FadeInAlarm) { is_fading_in = true; }

    void on_step(Game& game) {
        const bool has_actor = game.find_first(oPDummy3) != nullptr;
        if (was_skip_pressed(game)) {
            is_fading_in = !has_actor;
            is_fading_out = has_actor;
        }
        if (is_fading_in) {
            is_text_dismissed = true;
            if (darkness > 0) return void(darkness -= 0.1_gm);
            is_fading_in = false;
            if (!has_actor) game.create_instance(oPDummy3, -32, 184);
        } else if (is_fading_out) {
            if (darkness < 1) return void(darkness += 0.1_gm);
            game.go_to_room(rTitle);
        }
    }

    void draw(const Game& game, Canvas& canvas) const {
        constexpr std::array sentences{texts::intro_first_lines, texts::intro_second_lines,
                                       texts::intro_third_lines};
        canvas.fill_frame(darkness, game.view.x, game.view.y);
        for (std::size_t line = 0; line < visible_line_count && !is_text_dismissed; ++line)
            canvas.draw_centered_text(Font::small, 0, 100 + 16 * line, sentences[line][line_choices[line]]);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), is_fading_in, is_fading_out, is_text_dismissed,
                   visible_line_count, line_choices, darkness);
    }

private:
    template <class NextAlarm>
    void show_line(Game& game, NextAlarm next_alarm) {
        if (is_fading_in) return;
        ++visible_line_count;
        game.set_alarm(*this, next_alarm, steps_per_line);
    }
};

/// The spelunker, who walks to the cave, lowers a rope and climbs down it.
struct IntroActor : ExtendedInstance {
    /// In the game's numbering.
    enum class Phase : std::uint8_t { approaching, ducking, preparing_rope, reaching_rope, descending };
    using RopeAlarm = Alarm<0>;
    static constexpr int speed = 2;

    Phase phase = Phase::approaching;

    void on_create(Game& /*game*/) { frame_speed = 0.6_gm; }

    void on_alarm(Game& game, RopeAlarm) {
        auto& rope = game.create_instance<ThrownRope>(oRopeThrow, x + cell_size, y);
        rope.unrolling = rope.armed = true;
        phase = Phase::reaching_rope;
    }

    void on_step(Game& game) {
        constexpr int edge_x = 904, rope_x = 920, exit_y = 256;
        switch (phase) {
            case Phase::approaching: return walk_until(edge_x, sDuckLeft, Phase::ducking);
            case Phase::ducking: phase = Phase::preparing_rope; return game.set_alarm(*this, RopeAlarm{}, 20);
            case Phase::preparing_rope: return;
            case Phase::reaching_rope:
                switch_sprite(sRunLeft);
                return walk_until(rope_x, sClimbUp3, Phase::descending);
            case Phase::descending:
                if (y < exit_y) return void(y += speed);
                instance_cast<Intro>(*game.find_first(oIntro)).is_fading_out = true;
        }
    }

    void on_draw(Game& /*game*/) { mirrored = true; }

    void write_trace_fields(FieldWriter field) const {
        field(Field::y_vel, 0);
        field(Field::status, static_cast<int>(phase));
        field(Field::facing, 1);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<ExtendedInstance>(this), phase); }

private:
    void walk_until(int target_x, Sprite next_sprite, Phase next_phase) {
        if (x < target_x) return void(x += speed);
        switch_sprite(next_sprite);
        phase = next_phase;
    }
};

/// Hangs until the view approaches, and then flies in a straight line.
struct IntroBat : Instance {
    Real x_vel, y_vel;
    bool is_flying = false;

    void on_step(Game& game) {
        x += x_vel;
        y += y_vel;
        if (is_flying || x >= game.view.x + View::width + cell_size) return;
        is_flying = true;
        x_vel = -game.random.next_real(3) - 2;
        y_vel = -game.random.next_real(1);
        game.random.skip_calls(1);  // An acceleration that is never applied.
    }

    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, x_vel);
        field(Field::y_vel, y_vel);
        field(Field::status, is_flying);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), x_vel, y_vel, is_flying);
    }
};

/// The moon and the dunes, which move with the view and drift slowly to the left once it scrolls.
struct IntroSky : Instance {
    Real drift;

    void on_step(Game& game) {
        constexpr int moon_x = 208;
        if (game.view.x != 0) drift -= object == oMoon ? 0.01_gm : 0.02_gm;
        x = game.view.x + (object == oMoon ? moon_x : 0) + drift;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), drift); }
};

}  // namespace

const EventTable event_tables::intro = make_event_table<Intro>();
const EventTable event_tables::intro_actor = make_event_table<IntroActor>();
const EventTable event_tables::intro_bat = make_event_table<IntroBat>();
const EventTable event_tables::intro_sky = make_event_table<IntroSky>();

}  // namespace plumbline::engine
