#include "world/status_bar.hpp"

#include <algorithm>
#include <array>

#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

constexpr int counter_row_y = 8, equipment_row_y = 24, money_counter_x = 176;

void draw_counters(const Run& run, Canvas& canvas) {
    canvas.draw_counter(sHeart, 8, counter_row_y, std::max(run.life, 0));
    canvas.draw_counter(run.equipment.paste ? sStickyBombIcon : sBombIcon, 64, counter_row_y, run.bombs);
    canvas.draw_counter(sRopeIcon, 120, counter_row_y, run.ropes);
    canvas.draw_counter(sDollarSign, money_counter_x, counter_row_y, run.money_state.money);
}

/// Draws an arrow at the edge of the view, unless the exit is in the view or straight above it.
void draw_compass(const Game& game, Canvas& canvas) {
    constexpr int last_x = View::width - cell_size, last_y = View::height - cell_size;
    // By whether a message is visible, whether the exit is below the view, and then from left to right.
    static constexpr std::array<std::array<std::array<Sprite, 3>, 2>, 2> arrows{
        {{{{sCompassLeft, sNone, sCompassRight}, {sCompassLL, sCompassDown, sCompassLR}}},
         {{{sCompassSmallLeft, sNone, sCompassSmallRight},
           {sCompassSmallLL, sCompassSmallDown, sCompassSmallLR}}}}};
    const ExitPosition door = get_compass_target(game);
    const int x = door.x - game.view.x, y = door.y - game.view.y;
    const bool is_below = y > View::height;
    const std::size_t column = x < 0 ? 0 : x > last_x ? 2 : 1;
    canvas.draw_sprite(arrows[game.program.message.is_visible() ? 1 : 0][is_below ? 1 : 0][column], 0,
                       std::clamp(x, 0, last_x), is_below ? last_y : y);
}

void draw_equipment(const Game& game, Canvas& canvas, bool has_bow) {
    constexpr int icon_spacing = 20, arrow_spacing = 4;
    const EquipmentFlags& equipment = game.run.equipment;
    const auto icons = std::to_array<std::pair<bool, Sprite>>(
        {{equipment.udjat_eye, game.program.is_udjat_eye_blinking ? sUdjatEyeIcon2 : sUdjatEyeIcon},
         {equipment.ankh, sAnkhIcon},
         {equipment.crown, sCrownIcon},
         {equipment.kapala, sKapalaIcon},
         {equipment.spectacles, sSpectaclesIcon},
         {equipment.gloves, sGlovesIcon},
         {equipment.mitt, sMittIcon},
         {equipment.spring_shoes, sSpringShoesIcon},
         {equipment.spike_shoes, sSpikeShoesIcon},
         {equipment.cape, sCapeIcon},
         {equipment.jetpack, sJetpackIcon},
         {equipment.compass, sCompassIcon},
         {equipment.parachute, sParachuteIcon}});
    int x = 28;
    for (const auto& [is_owned, icon] : icons) {
        if (!is_owned) continue;
        canvas.draw_sprite(icon, icon == sKapalaIcon ? (game.run.blood_collected + 1) / 2 : 0, x,
                           equipment_row_y);
        x += icon_spacing;
    }
    for (int index = 0; has_bow && index < game.run.arrows; ++index)
        canvas.draw_sprite(sArrowIcon, 0, x + index * arrow_spacing, equipment_row_y);
}

}  // namespace

ExitPosition get_compass_target(const Game& game) {
    constexpr ExitPosition lair_exit{640, 544};
    return game.room == rOlmec ? lair_exit : game.run.exit_position;
}

void draw_status_bar(const Game& game, Canvas& canvas) {
    draw_counters(game.run, canvas);
    if (game.run.equipment.compass) draw_compass(game, canvas);
    const Object item = game.get_player().item_slot.get_stored_object();
    canvas.draw_sprite(sHoldItemIcon, 0, 8, equipment_row_y);
    if (get_item_traits(item).storable) {
        canvas.draw_sprite(item == oBow ? sBowDisp : get_properties(item).sprite,
                           game.program.animation_step_count, 16, equipment_row_y + 8);
    }
    draw_equipment(game, canvas, item == oBow);
    if (const int pending_money = game.run.money_state.pending_money; pending_money > 0) {
        canvas.draw_text(Font::small, money_counter_x, equipment_row_y, Text::concatenate("+", pending_money),
                         color_yellow);
    }
}

void update_udjat_eye(Game& game) {
    constexpr int min_interval = 4;
    int& timer = game.udjat_blink_timer;
    if (!game.may_exist(oXMarket)) {
        game.program.is_udjat_eye_blinking = false;
        return;
    }
    game.for_each_indexed(get_family(oXMarket), [&](const Instance& door) {
        const int interval = std::max(round(compute_box_distance(game.get_player(), door)), min_interval);
        if (timer == 0 || interval < timer) timer = interval;
    });
}

}  // namespace plumbline::engine
