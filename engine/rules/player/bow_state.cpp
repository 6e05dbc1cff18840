#include "rules/player/bow_state.hpp"

#include <utility>

#include "rules/items/arrow.hpp"
#include "rules/items/projectiles.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {

void BowState::attach_bomb(Game& game, Player& player) {
    arrow_ = NockedArrow::with_bomb;
    game.set_alarm(player, Player::BombArrowAlarm{}, 1);
}

bool BowState::toggle_fuse_flash() {
    if (arrow_ == NockedArrow::none) return false;
    is_fuse_flashing_ = !is_fuse_flashing_;
    return true;
}

void BowState::draw_arrow(Canvas& canvas, const Player& player) const {
    const bool is_left = player.facing == Side::left;
    const Real x = player.x + 4 * sign(player.facing);
    if (arrow_ == NockedArrow::plain)
        canvas.draw_sprite(is_left ? sArrowLeft : sArrowRight, player.frame, x, player.y + 1);
    if (arrow_ == NockedArrow::with_bomb)
        canvas.draw_sprite(is_left ? sBombArrowLeft : sBombArrowRight, is_fuse_flashing_ ? 0 : 1, x,
                           player.y + 2);
}

void BowState::update_fuse(Game& game, Player& player) {
    if (arrow_ != NockedArrow::with_bomb) return;
    if (fuse_steps_-- == 0) {
        create_explosion(game, player.x, player.y);
        fuse_steps_ = full_fuse_steps;
        remove_arrow();
    }
    if (player.is_in_shop(game)) anger_nearest_shopkeeper(game, player, Offence::bombing);
}

void BowState::handle_attack_button(Game& game, Player& player) {
    constexpr int max_strength = 12;
    if (armed_ && player.controls.attack && strength_ < max_strength) {
        strength_ += 0.2_gm;
        arrow_ = NockedArrow::plain;
        if (player.item_slot.empty()) disarm_bow();
    }
    if (armed_ && player.controls.attack_released) fire_arrow(game, player);
}

void BowState::fire_arrow(Game& game, Player& player) {
    constexpr int spawn_offset_x = 14;
    if (!player.item_slot.is_holding(game, oBow)) return;
    const int direction = sign(player.facing);
    const Real spawn_x = player.x + spawn_offset_x * direction;
    auto& arrow = game.create_instance<Arrow>(
        oArrow, game.has_solid_at(spawn_x, player.y) ? player.x : spawn_x, player.y);
    arrow.x_vel = clamp_to_min_speed(1, player.facing, player.x_vel + direction + strength_ * direction);
    arrow.heading_degrees = get_heading_degrees(player.facing);
    start_safe_interval(game, arrow);
    if (std::exchange(arrow_, NockedArrow::none) == NockedArrow::with_bomb)
        arrow.attach_bomb(game, std::exchange(fuse_steps_, full_fuse_steps));
    // Quirk: a ducking Tunnel Man fires from standing height.
    if (player.sprite == player.get_sprites().ducking && !player.is_tunnel_man()) arrow.y += 4;
    --game.run.arrows;
    player.item_slot.start_reload(10);
    disarm_bow();
}

void BowState::disarm_bow() {
    armed_ = false;
    strength_ = 0;
}

}  // namespace plumbline::engine
