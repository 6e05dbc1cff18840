// The draw calls of the player, and of the actors that replace the player on screens.
#include "rules/player/drawing.hpp"

#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Draws a character over the jetpack on its `jetpack_side`, or under the jetpack if `shows_back`.
void draw_with_jetpack(const Game& game, Canvas& canvas, const Instance& character, Side jetpack_side,
                       bool shows_back, Color color) {
    if (!game.run.equipment.jetpack) return canvas.draw_instance(character, color);
    if (shows_back) {
        canvas.draw_instance(character);
        canvas.draw_sprite(sJetpackBack, character.frame, character.x, character.y);
    } else {
        canvas.draw_sprite(jetpack_side == Side::left ? sJetpackRight : sJetpackLeft, character.frame,
                           character.x + 4 * sign(jetpack_side), character.y - 1);
        canvas.draw_instance(character, color);
    }
}

}  // namespace

void Player::draw(const Game& game, Canvas& canvas) const {
    if (!visible || appearance.is_hidden()) return;
    const bool shows_back = (stance == Stance::climbing || is_exiting()) && !whipping_;
    draw_with_jetpack(game, canvas, *this, get_opposite_side(facing), shows_back, appearance.get_color());
    item_slot.bow.draw_arrow(canvas, *this);
}

void draw_actor(const Game& game, Canvas& canvas, const Instance& actor) {
    const bool is_exiting = actor.sprite == get_character_sprites(game.program.character).exiting;
    draw_with_jetpack(game, canvas, actor, Side::left, is_exiting, color_white);
    if (const Object item = game.run.carried_object; !is_exiting && get_item_traits(item).storable)
        canvas.draw_sprite(get_properties(item).sprite, actor.frame, actor.x + 4, actor.y + 2);
}

}  // namespace plumbline::engine
