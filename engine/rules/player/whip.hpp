#pragma once

#include "core/game.hpp"

/// The hitboxes of the whip, the machete and the mattock.
namespace plumbline::engine {

/// Creates the backswing hitbox while the attack animation has frame < 2, and the forward hitbox when frame >
/// 4.
void update_swing(Game& game, const Player& player);

}  // namespace plumbline::engine
