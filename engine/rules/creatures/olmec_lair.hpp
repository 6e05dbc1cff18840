#pragma once

#include "core/game.hpp"

/// The other objects of Olmec's Lair: the worshippers, and the door that appears after Olmec dies.
namespace plumbline::engine {

/// Replaces the hawkman worshipper with a stunned hawkman, and stops the animation of the cavemen.
void interrupt_worshippers(Game& game);
/// Replaces each caveman worshipper with a charging caveman.
void make_worshippers_flee(Game& game);
void notify_olmec_death(Game& game);

}  // namespace plumbline::engine
