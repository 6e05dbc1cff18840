#include "world/pause_menu.hpp"

#include <charconv>
#include <cmath>
#include <utility>

#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Returns the active instance that precedes `controller` in the list, or null.
const Instance* find_predecessor(const Game& game, const Controller& controller) {
    const ListOrder& order = game.get_list_order();
    const ListOrder::Key key = ListOrder::make_sorted_key(0, controller.rank);
    const Instance* predecessor = nullptr;
    game.for_each_existing([&](const Instance& instance) {
        if (!instance.is_active() || order.get_list_key(instance) > key) return;
        if (predecessor == nullptr || order.get_list_key(instance) > order.get_list_key(*predecessor))
            predecessor = &instance;
    });
    return predecessor;
}

void pause_game(Simulation& game) {
    if (!game.has_player() || game.get_player().dead) return;
    if (game.canvas != nullptr) game.canvas->add_call(SetTarget{Surface::pause});
    game.run_draw_stage();  // The game redraws the room as the menu's background.
    if (game.canvas != nullptr) dim_paused_scene(game, *game.canvas);
    for (Controller* controller : game.controllers.list_all()) {
        const Instance* predecessor = find_predecessor(game, *controller);
        controller->predecessor = predecessor != nullptr ? predecessor->get_handle() : Handle{};
    }
    game.deactivate_instances(~ObjectSet{});
    game.is_paused = true;
}

void resume_game(Game& game) {
    game.activate_all_instances();
    if (!std::exchange(game.is_paused, false)) return;
    // Activation gives new ranks to the instances, and keeps their order.
    for (Controller* controller : game.controllers.list_all()) {
        if (const Instance* predecessor = game.find_instance(controller->predecessor))
            controller->rank = {predecessor->rank.sequence, INT32_MAX};
    }
}

/// Formats the depth as the game's `string` does, with two decimals unless it is an integer.
std::string format_depth(const Game& game) {
    const double feet = (174.8_gm * (game.run.level - 1) + (game.get_player().y + 8) * 0.34_gm).to_double();
    std::array<char, 32> digits{};
    const int decimal_count = feet == std::trunc(feet) ? 0 : 2;
    return {digits.data(),
            std::to_chars(digits.data(), &digits.back(), feet, std::chars_format::fixed, decimal_count).ptr};
}

Text make_level_name(const Game& game) {
    const CustomLevelChain& chain = game.program.custom_levels;
    if (game.run.level < 1) return texts::tutorial_name;
    if (game.room == rLoadLevel)
        return Text::concatenate(texts::custom_level_prefix, chain.name, texts::author_infix, chain.author);
    return Text::concatenate(texts::level_prefix, game.run.level);
}

void draw_run_statistics(const Game& game, Canvas& canvas) {
    const auto draw_line = [&](int y, const auto&... parts) {
        canvas.draw_text(Font::small, 40, y, Text::concatenate(parts...));
    };
    draw_line(80, make_level_name(game));
    draw_line(88, texts::depth_prefix, format_depth(game), texts::depth_suffix);
    draw_line(104, texts::pause_money, game.run.money_state.money);
    draw_line(112, texts::pause_kills, game.run.statistics.kill_count);
    draw_line(120, texts::pause_time, format_level_and_run_time(game));
    draw_line(128, texts::pause_saves, game.run.statistics.saved_damsel_count);
    draw_line(216, texts::pause_keys_in_level);
}

/// Resumes a level with a fatal loss of life.
void abandon_level(Game& game) {
    if (game.run.life <= 0 || !is_level_room(game.room)) return;
    resume_game(game);
    Player& player = game.get_player();
    player.x_vel = player.facing == Side::left ? -3 : 3;
    player.y_vel = -6;
    game.run.life = -99;
}

}  // namespace

void update_pause_menu(Simulation& game) {
    if (game.keys.was_pressed(Button::bomb)) {
        if (game.is_paused) abandon_level(game);
    } else if (game.keys.was_pressed(Button::rope)) {
        if (game.is_paused) game.quit_program();
    } else if (game.devices.keys.was_pressed(key_escape)) {
        // Quirk: where pausing is disabled, Escape still activates every instance.
        if (game.is_paused || !game.program.can_pause) return resume_game(game);
        pause_game(game);
    }
}

void handle_pause_keys(Game& game) {
    if (game.devices.keys.was_pressed(key_f1)) abandon_level(game);
    if (game.is_paused && game.devices.keys.was_pressed(key_f10)) game.quit_program();
}

void dim_paused_scene(const Game& game, Canvas& canvas) {
    canvas.fill_frame(game.level.dark ? 1 : 0.9_gm, 0, 0, game.program.settings.screen_scale);
}

void draw_pause_menu(const Game& game, Canvas& canvas) {
    canvas.add_call(SetTarget{Surface::pause});
    canvas.draw_text(Font::large, 112, 200, texts::paused);
    if (is_level_room(game.room)) {
        draw_run_statistics(game, canvas);
    } else {
        canvas.draw_text(Font::small, 80, 216, texts::pause_keys_on_screen);
    }
    canvas.add_call(SetTarget{Surface::window});
    canvas.add_call(DrawSurface{Surface::pause});
}

}  // namespace plumbline::engine
