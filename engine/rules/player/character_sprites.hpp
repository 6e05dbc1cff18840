#pragma once

#include <array>
#include <cstddef>

#include "core/game.hpp"

namespace plumbline::engine {

/// The sprites of a playable character. A sprite is also the character's collision shape.
struct CharacterSprites {
    Sprite standing, on_edge, running, running_with_up_held, looking_up, looking_up_moving;
    Sprite ducking, crawling, jumping, falling, hanging, pushing, duck_to_hang;
    Sprite climbing_ladder, ascending_rope, descending_rope, attacking, exiting;
    Sprite dead, stunned, bouncing_up, bouncing_down, thrown_left, thrown_right;
    Sprite eaten;  ///< The sprite of a man trap that eats the character.
};

/// In the order of `Character`.
inline constexpr std::array<CharacterSprites, 3> character_sprites{{
    // clang-format off
    {.standing = sStandLeft, .on_edge = sWhoaLeft, .running = sRunLeft, .running_with_up_held = sLookRunL,
     .looking_up = sLookLeft, .looking_up_moving = sLookRunL, .ducking = sDuckLeft, .crawling = sCrawlLeft,
     .jumping = sJumpLeft, .falling = sFallLeft, .hanging = sHangLeft, .pushing = sPushLeft,
     .duck_to_hang = sDuckToHangL, .climbing_ladder = sClimbUp, .ascending_rope = sClimbUp2,
     .descending_rope = sClimbUp3, .attacking = sAttackLeft, .exiting = sPExit, .dead = sDieL,
     .stunned = sStunL, .bouncing_up = sDieLBounce, .bouncing_down = sDieLFall, .thrown_left = sDieLL,
     .thrown_right = sDieLR, .eaten = sManTrapEatL},
    {.standing = sDamselLeft, .on_edge = sDamselWhoaL, .running = sDamselRunL,
     .running_with_up_held = sDamselRunL, .looking_up = sDamselLookL, .looking_up_moving = sDamselRunL,
     .ducking = sDamselDuckL, .crawling = sDamselCrawlL, .jumping = sDamselDieLR, .falling = sDamselFallL,
     .hanging = sDamselHangL, .pushing = sDamselPushL, .duck_to_hang = sDamselDtHL,
     .climbing_ladder = sDamselClimb, .ascending_rope = sDamselClimb2, .descending_rope = sDamselClimb3,
     .attacking = sDamselAttackL, .exiting = sDamselExit, .dead = sDamselDieL, .stunned = sDamselStunL,
     .bouncing_up = sDamselBounceL, .bouncing_down = sDamselFallL, .thrown_left = sDamselDieLL,
     .thrown_right = sDamselDieLR, .eaten = sManTrapEatDamselL},
    {.standing = sTunnelLeft, .on_edge = sTunnelWhoaL, .running = sTunnelRunL,
     .running_with_up_held = sTunnelLookRunL, .looking_up = sTunnelLookL, .looking_up_moving = sTunnelRunL,
     .ducking = sTunnelDuckL, .crawling = sTunnelCrawlL, .jumping = sTunnelJumpL, .falling = sTunnelFallL,
     .hanging = sTunnelHangL, .pushing = sTunnelPushL, .duck_to_hang = sTunnelDtHL,
     .climbing_ladder = sTunnelClimb, .ascending_rope = sTunnelClimb2, .descending_rope = sTunnelClimb3,
     .attacking = sTunnelAttackL, .exiting = sTunnelExit, .dead = sTunnelDieL, .stunned = sTunnelStunL,
     .bouncing_up = sTunnelLBounce, .bouncing_down = sTunnelFallL, .thrown_left = sTunnelDieLL,
     .thrown_right = sTunnelDieLR, .eaten = sManTrapEatTunnelL},
    // clang-format on
}};

constexpr const CharacterSprites& get_character_sprites(Character character) {
    return character_sprites[static_cast<std::size_t>(character)];
}

/// Returns the sprite of a living character that moves without control.
constexpr Sprite select_thrown_sprite(const CharacterSprites& sprites, Real x_vel, Real y_vel, bool bounced) {
    if (x_vel == 0) return sprites.stunned;
    if (bounced) return y_vel < 0 ? sprites.bouncing_up : sprites.bouncing_down;
    return x_vel < 0 ? sprites.thrown_left : sprites.thrown_right;
}

}  // namespace plumbline::engine
