// Selection of the player's sprite. The sprite is also the collision shape, and its animation times the whip.
#include <utility>

#include "rules/player/player.hpp"

namespace plumbline::engine {

void Player::select_sprite(const Game& game) {
    constexpr int push_sprite_delay_steps = 20;
    const bool is_long_fall =
        previous_stance_ == Stance::falling && second_previous_stance_ == Stance::falling;
    second_previous_stance_ = std::exchange(previous_stance_, stance);
    if (whipping_) return;
    const CharacterSprites& sprites = get_sprites();
    switch (stance) {
        case Stance::standing:
            // Quirk: only an edge on the player's left selects `on_edge`.
            switch_sprite(game.has_solid_at(x - 2, y + 9) ? sprites.standing : sprites.on_edge);
            if (sprite == sprites.on_edge) frame_speed = 0.6_gm;
            break;
        case Stance::running:
            switch_sprite(controls.up ? sprites.running_with_up_held : sprites.running);
            break;
        case Stance::ducking:
            switch_sprite(x_vel == 0 ? sprites.ducking : abs(x_vel) < 3 ? sprites.crawling : sprites.running);
            break;
        case Stance::looking_up:
            switch_sprite(x_vel != 0 ? sprites.looking_up_moving : sprites.looking_up);
            break;
        case Stance::jumping: switch_sprite(sprites.jumping); break;
        case Stance::falling:
            if (is_long_fall) switch_sprite(sprites.falling);
            break;
        case Stance::hanging: switch_sprite(sprites.hanging); break;
        default: break;
    }
    // Each sprite change can reset the frame, even if a later change in this step overrides the sprite.
    if (push_steps_ > push_sprite_delay_steps) switch_sprite(sprites.pushing);
    if (stance == Stance::climbing)
        switch_sprite(!game.has_instance_at(oRope, x, y) ? sprites.climbing_ladder
                      : controls.down                    ? sprites.descending_rope
                                                         : sprites.ascending_rope);
    if (stance == Stance::duck_to_hang) switch_sprite(sprites.duck_to_hang);
}

void Player::update_animation_speed() {
    const bool is_sprinting = abs(x_vel) >= 4;
    if (stance == Stance::running || stance == Stance::looking_up) frame_speed = abs(x_vel) * 0.1_gm + 0.1_gm;
    if (stance == Stance::climbing) frame_speed = hypot(x_vel, y_vel) * 0.4_gm;
    frame_speed = is_sprinting || whipping_ ? 1 : clamp_to_max(frame_speed, 1);
    if (stance == Stance::duck_to_hang) {
        frame = 0;
        frame_speed = 0.8_gm;
    }
    // The bounds are wider at sprint speed, so the player runs across a one-block gap.
    bounds = is_sprinting && is_on_ground() ? CollisionBounds{-8, -8, 8, 8} : CollisionBounds{-5, -8, 5, 8};
}

void Player::select_incapacitated_sprite() {
    switch_sprite(dead && x_vel == 0 ? get_sprites().dead
                                     : select_thrown_sprite(get_sprites(), x_vel, y_vel, bounced));
}

}  // namespace plumbline::engine
