#include "world/screen_overlay.hpp"

#include "rules/effects/lighting.hpp"
#include "rules/player/player.hpp"
#include "rules/screens/title/title.hpp"
#include "world/pause_menu.hpp"
#include "world/status_bar.hpp"

namespace plumbline::engine {
namespace {

/// Translucent sprites lower the alpha of the scene. This restores it, and returns to the window.
void make_scene_opaque(Canvas& canvas) {
    canvas.add_call(SetBlendMode{BlendMode::add_square});
    canvas.fill_frame(1);
    canvas.add_call(SetBlendMode{BlendMode::normal});
    canvas.add_call(SetTarget{Surface::window});
}

void draw_level_overlay(const Game& game, Canvas& canvas) {
    if (game.level.dark && !game.get_player().dead) draw_darkness(game, canvas);
    canvas.add_call(SetTarget{Surface::scene});
    if (game.shows_status_bar) draw_status_bar(game, canvas);
    draw_message(game, canvas, 0, 0, game.room != rTutorial);
    make_scene_opaque(canvas);
}

}  // namespace

void draw_overlay(const Game& game, Canvas& canvas) {
    canvas.set_object(oNone);
    canvas.add_call(SetTarget{Surface::window});
    canvas.add_call(ClearTarget{});
    if (game.is_paused) return draw_pause_menu(game, canvas);
    if (game.room == rTitle) {
        canvas.add_call(SetTarget{Surface::scene});
        draw_title_overlay(game, canvas);
        make_scene_opaque(canvas);
    } else if (has_level_overlay(game)) {
        draw_level_overlay(game, canvas);
    }
    canvas.draw_surface(Surface::scene, BlendMode::replace);
}

}  // namespace plumbline::engine
