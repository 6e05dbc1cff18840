// The credits: a ride through the desert, by night after the player quits, and by day after a win.
#include <array>

#include "core/new_game.hpp"
#include "core/score_update.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/ending/credit_pages.hpp"
#include "rules/screens/skip_keys.hpp"

namespace plumbline::engine {
namespace {

struct ScrollingScenery : Instance {
    static constexpr ObjectSet objects =
        get_families({oDesertScroll, oDesertScroll2, oDesertTopScroll, oShrubScroll, oPalmTreeScroll});

    bool is_scrolling = false;

    static void set_scrolling(Game& game, const ObjectSet& selected_objects, bool value) {
        game.for_each_indexed(selected_objects, [&](Instance& instance) {
            instance_cast<ScrollingScenery>(instance).is_scrolling = value;
        });
    }

    void on_create(Game& game) {
        if (game.room == rCredits1) switch_sprite(get_night_sprite());
    }

    void on_step(Game& game) {
        if (is_scrolling) x += 1;
        if (x > game.width) game.destroy_instance(*this);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), is_scrolling); }

private:
    Sprite get_night_sprite() const {
        switch (object) {
            case oDesertScroll: return sDesertNight;
            case oDesertScroll2: return sDesertNight2;
            case oDesertTopScroll: return sDesertTopNight;
            case oShrubScroll: return sShrubDark;
            default: return sPalmTreeDark;
        }
    }
};

/// The camel, or the wagon that follows it after a win.
struct CaravanMember : Instance {
    /// In the game's numbering.
    enum class Phase : std::uint8_t { entering, travelling, leaving };
    static constexpr int camel_stop_x = 160, wagon_offset = 64;

    Phase phase = Phase::entering;

    void on_create(Game& game) {
        constexpr std::array camel_sprites{sCamel, sCamelDamsel, sCamelTunnel};
        const Character character = game.program.character;
        frame_speed = 0.5_gm;
        if (object == oCamel) return switch_sprite(camel_sprites[static_cast<std::size_t>(character)]);
        if (game.run.statistics.saved_damsel_count > 0)
            switch_sprite(character == Character::damsel ? sCaravan3 : sCaravan2);
    }

    void on_step(Game& game);
    void write_trace_fields(FieldWriter field) const { field(Field::status, static_cast<int>(phase)); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), phase); }
};

struct Credits : ExtendedInstance {
    using CaravanAlarm = Alarm<0>;
    using ColumnAlarm = Alarm<1>;
    using PageAlarm = Alarm<2>;
    using BlankAlarm = Alarm<11>;
    /// The steps for which each page is visible, and the steps between two pages.
    static constexpr std::array page_durations{140, 140, 140, 140, 240, 240};
    static constexpr int page_gap = 39;

    bool is_fading_in = true, is_fading_out = false;
    bool has_started = false, is_scrolling = false, is_page_visible = false;
    std::uint8_t page_count = 0;
    Real darkness = 1;

    void on_create(Game& game) const {
        if (object == oCredits1) game.create_instance(oIntroBG, -120, 112);
        game.program.can_pause = false;
    }

    void on_alarm(Game& game, CaravanAlarm) {
        game.create_instance(oCamel, game.width, 144);
        if (object == oCredits2)
            game.create_instance(oCaravan, game.width + CaravanMember::wagon_offset, 128);
    }

    void on_alarm(Game& game, ColumnAlarm alarm) {
        if (!is_scrolling) return;
        create_column(game);
        ScrollingScenery::set_scrolling(game, ScrollingScenery::objects, true);
        game.set_alarm(*this, alarm, cell_size);
    }

    void on_alarm(Game& game, PageAlarm alarm) {
        if (page_count == page_durations.size()) return stop_scrolling(game);
        const int duration = page_durations[page_count++];
        is_page_visible = true;
        game.set_alarm(*this, BlankAlarm{}, duration);
        game.set_alarm(*this, alarm, duration + page_gap);
    }

    void on_alarm(Game& /*game*/, BlankAlarm) { is_page_visible = false; }

    void on_step(Game& game) {
        if (const Instance* camel = game.find_first(oCamel)) {
            if (was_skip_pressed(game) || game.keys.is_held(Button::attack)) is_fading_out = true;
            if (!has_started && camel->x <= CaravanMember::camel_stop_x) start_scrolling(game);
        }
        if (is_fading_in) {
            if (darkness > 0) return void(darkness -= 0.1_gm);
            is_fading_in = false;
            game.set_alarm(*this, CaravanAlarm{}, 20);
        } else if (is_fading_out) {
            if (darkness < 1) return void(darkness += 0.1_gm);
            leave_screen(game);
        }
    }

    void draw(const Game& /*game*/, Canvas& canvas) const {
        if (is_page_visible) draw_credit_page(canvas, page_count);
        if (is_fading_in || is_fading_out) canvas.fill_frame(darkness);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ExtendedInstance>(this), is_fading_in, is_fading_out, has_started, is_scrolling,
                   is_page_visible, page_count, darkness);
    }

private:
    static void create_column(Game& game) {
        if (game.random.roll_one_in(8)) {
            game.create_instance(oShrubScroll, -16, 176);
        } else if (game.random.roll_one_in(12)) {
            game.create_instance(oPalmTreeScroll, -32, 64);
        }
        for (int top = 176;
             const Object layer : {oDesertTopScroll, oDesertScroll2, oDesertScroll, oDesertScroll}) {
            game.create_instance(layer, -cell_size, top);
            top += cell_size;
        }
    }

    void start_scrolling(Game& game) {
        has_started = is_scrolling = true;
        ScrollingScenery::set_scrolling(game, get_family(oDesertScroll), true);
        game.set_alarm(*this, ColumnAlarm{}, 1);
        game.set_alarm(*this, PageAlarm{}, 20);
    }

    void stop_scrolling(Game& game) {
        is_scrolling = false;
        ScrollingScenery::set_scrolling(game, ScrollingScenery::objects, false);
        game.for_each_indexed(get_families({oCamel, oCaravan}), [](Instance& member) {
            instance_cast<CaravanMember>(member).phase = CaravanMember::Phase::leaving;
        });
    }

    void leave_screen(Game& game) const {
        if (object == oCredits1) return game.quit_program();
        update_high_scores(game, GameResult::win);
        reset_run(game);
        game.go_to_room(rHighscores);
    }
};

void CaravanMember::on_step(Game& game) {
    constexpr int exit_x = -64;
    switch (phase) {
        case Phase::entering:
            x -= 1;
            if (x <= camel_stop_x + (object == oCaravan ? wagon_offset : 0)) phase = Phase::travelling;
            break;
        case Phase::travelling: x -= 0.01_gm; break;
        case Phase::leaving: x -= 2; break;
    }
    // The last member to leave the room ends the credits.
    if (x >= exit_x) return;
    if (auto* screen = instance_cast<Credits>(game.find_first(object == oCamel ? oCredits1 : oCredits2)))
        screen->is_fading_out = true;
}

/// The dunes by day, which drift to the right while the camel exists.
struct DaySky : Instance {
    Real offset = -64;

    void on_create(Game& /*game*/) { x += offset; }

    void on_step(Game& game) {
        if (game.find_first(oCamel) == nullptr) return;
        x = offset;
        offset += 0.02_gm;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), offset); }
};

}  // namespace

const EventTable event_tables::credits = make_event_table<Credits>();
const EventTable event_tables::caravan_member = make_event_table<CaravanMember>();
const EventTable event_tables::scrolling_scenery = make_event_table<ScrollingScenery>();
const EventTable event_tables::day_sky = make_event_table<DaySky>();

}  // namespace plumbline::engine
