// The controller of the seven transition rooms, and the icons that it creates.
#include "core/new_game.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/transition/corridor_actor.hpp"
#include "rules/screens/transition/dragged_ball.hpp"
#include "rules/screens/transition/summary_screen.hpp"
#include "rules/screens/transition/tunnel_man.hpp"

namespace plumbline::engine {
namespace {

struct TransitionScreen : Instance {
    SummaryScreen summary_screen;

    void on_create(Game& game) const {
        game.program.message.clear_lines();
        if (game.run.equipment.cape) game.create_instance(oCape, 0, 0);
        if (const bool follows_tutorial = game.run.level <= 1; follows_tutorial) {
            reset_run(game);
            game.program.is_first_run = false;
        }
        create_dragged_ball_if_punished(game);
        if (game.run.level_summary.has_loot(oDamsel)) game.create_instance(oDamselKiss, 184, 184);
        create_tunnel_man_if_due(game);
    }

    void on_step(Game& game) {
        LevelSummary& summary = game.run.level_summary;
        if (const auto icon = summary_screen.advance_timers(summary)) create_icon(game, *icon);
        auto* tunnel_man = instance_cast<TunnelMan>(game.find_first(oTunnelMan));
        if (game.keys.was_pressed(Button::attack) || game.devices.keys.was_pressed(key_escape)) {
            if (summary_screen.is_complete(summary) && (tunnel_man == nullptr || tunnel_man->has_answer()))
                return leave_screen(game);
            summary_screen.start_fast_forward();
        }
        if (tunnel_man != nullptr) tunnel_man->apply_key_presses(game);
        summary_screen.count_money(summary);
    }

    void draw(const Game& game, Canvas& canvas) const {
        if (const auto* tunnel_man = instance_cast<TunnelMan>(game.find_first(oTunnelMan))) {
            tunnel_man->draw_dialogue(game, canvas);
        } else if (has_damsel_kissed(game)) {
            canvas.draw_centered_text(Font::small, 0, 216, texts::damsel_thanks);
        }
        summary_screen.draw_text(game, canvas);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), summary_screen); }

private:
    static void create_icon(Game& game, SummaryScreen::PlacedIcon icon) {
        if (game.program.character == Character::damsel) {
            if (icon.sprite == sDamselLeft) icon.sprite = sStandLeft;
            if (icon.sprite == sDamselLeftIco) icon.sprite = sStandLeftIco;
        }
        game.create_instance(oSprite, icon.x, icon.y).sprite = icon.sprite;
    }

    static void leave_screen(Game& game) {
        const bool is_custom = game.program.custom_levels.is_active;
        prepare_next_level(game, is_custom);
        game.go_to_room(is_custom ? rLoadLevel : select_level_room(game.run));
    }
};

struct TransitionIcon : Instance {
    void on_create(Game& /*game*/) { frame_speed = 0; }
};

}  // namespace

const EventTable event_tables::transition_screen = make_event_table<TransitionScreen>();
const EventTable event_tables::transition_icon = make_event_table<TransitionIcon>();

}  // namespace plumbline::engine
