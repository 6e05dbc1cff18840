// Lists the draw calls of the Draw stage. Nothing here changes the simulation.
#include "world/scene_drawing.hpp"

#include <algorithm>
#include <vector>

#include "levels/load_menu.hpp"
#include "rules/screens/game_over_screen.hpp"

namespace plumbline::engine {
namespace {

constexpr ObjectSet invisible_objects = get_families({oArrowTrapTest, oEnemySight, oOlmecSlam});

/// An instance, or a controller if `instance` is null.
struct SceneEntry {
    ListOrder::Key key;
    const Instance* instance;
    void (*draw_controller)(const Game&, Canvas&) = nullptr;
};

void draw_background(const Game& game, Canvas& canvas) {
    const bool is_in_temple = is_level_room(game.room) && game.level.get_area() >= Area::temple;
    switch (game.room) {
        case rEnd2: return;
        case rIntro:
        case rCredits1: return canvas.add_call(DrawBackground{Background::backgroundNight});
        case rEnd3:
        case rCredits2: return canvas.add_call(DrawBackground{Background::bgClouds, false});
        default:
            return canvas.add_call(DrawBackground{
                is_in_temple || game.room == rTransition4 ? Background::bgTemple : Background::bgCave});
    }
}

void draw_level_message(const Game& game, Canvas& canvas) {
    // Quirk: in every level, the second line is white here and yellow in the overlay that covers it.
    if (!game.level.dark) draw_message(game, canvas, game.view.x, game.view.y, false);
}

/// Whether `instance` draws exactly one cell, and that cell is outside `area`.
bool is_block_outside(const Instance& instance, const Box& area) {
    if (!instance.fills_cell || !terrain_objects.contains(instance.object)) return false;
    const int x = static_cast<int>(instance.x.to_double()), y = static_cast<int>(instance.y.to_double());
    return !area.overlaps({x, y, x + cell_size - 1, y + cell_size - 1}) &&
           instance.get_width() == cell_size && instance.get_height() == cell_size &&
           get_event_table(instance.object).draw == nullptr;
}

std::vector<SceneEntry> list_scene_entries(const Game& game, SceneContents contents, const Box& area) {
    constexpr std::size_t typical_entry_count = 512;
    std::vector<SceneEntry> entries;
    entries.reserve(typical_entry_count);
    const bool is_draw_stage =
        contents == SceneContents::active_instances || contents == SceneContents::active_in_view;
    game.for_each_existing([&](const Instance& instance) {
        if ((is_draw_stage && !instance.is_active()) || invisible_objects.contains(instance.object)) return;
        if (contents == SceneContents::active_in_view && is_block_outside(instance, area)) return;
        entries.push_back({is_draw_stage ? game.get_list_order().get_list_key(instance)
                                         : ListOrder::make_sorted_key(instance.depth, {instance.serial, 0}),
                           &instance});
    });
    const auto add_controller = [&](const Controller& controller, auto* draw) {
        if (controller.exists && is_draw_stage && !game.is_paused)
            entries.push_back({ListOrder::make_sorted_key(0, controller.rank), nullptr, draw});
    };
    add_controller(game.controllers.game, &draw_game_over);
    add_controller(game.controllers.level, &draw_level_message);
    add_controller(game.controllers.menu, &draw_load_menu);
    std::ranges::sort(entries, {}, &SceneEntry::key);
    return entries;
}

void draw_entry(const Game& game, Canvas& canvas, const SceneEntry& entry) {
    if (entry.instance == nullptr) return entry.draw_controller(game, canvas);
    const auto draw = get_event_table(entry.instance->object).draw;
    canvas.set_object(entry.instance->object);
    draw != nullptr ? draw(*entry.instance, game, canvas) : canvas.draw_instance(*entry.instance);
}

}  // namespace

void draw_scene(const Game& game, Canvas& canvas, SceneContents contents) {
    const Box area =
        contents == SceneContents::whole_room
            ? Box{0, 0, game.width - 1, game.height - 1}
            : Box{game.view.x, game.view.y, game.view.x + View::width - 1, game.view.y + View::height - 1};
    std::span<const Tile> tiles = game.tiles.get_tiles();
    const auto draw_tiles_behind = [&](int depth) {
        for (; !tiles.empty() && tiles.front().depth > depth; tiles = tiles.subspan(1)) {
            if (tiles.front().get_box().overlaps(area)) canvas.add_call(tiles.front().make_draw_call());
        }
    };
    canvas.add_call(ClearTarget{});
    canvas.add_call(SetView{area.left, area.top});
    draw_background(game, canvas);
    for (const SceneEntry& entry : list_scene_entries(game, contents, area)) {
        draw_tiles_behind(entry.instance != nullptr ? entry.instance->depth : 0);
        draw_entry(game, canvas, entry);
    }
    draw_tiles_behind(0);
}

}  // namespace plumbline::engine
