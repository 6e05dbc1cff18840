#pragma once

#include "core/game.hpp"

/// Kali's rewards for sacrifices, and her punishments for destroying an altar.
namespace plumbline::engine {

/// Counts the steps for which a body is stationary on the altar.
class SacrificeTimer {
public:
    /// Advances the timer, and returns whether the sacrifice occurs in this step. (x, y) is just below the
    /// center of the body.
    bool tick_timer(const Game& game, bool is_stationary, Real x, Real y) {
        if (!is_stationary) remaining_steps_ = sacrifice_delay;
        return is_stationary && game.has_instance_at(oSacAltarLeft, x, y) && remaining_steps_-- == 0;
    }

private:
    static constexpr std::int8_t sacrifice_delay = 20;
    std::int8_t remaining_steps_ = sacrifice_delay;
};

/// Destroys `victim`. Unless Kali's favor is -8 or less, adds `favor` and gives any gift that is due.
void accept_sacrifice(Game& game, Instance& victim, Real favor);

/// Successive punishments: spiders, the ball and chain, then darkness and the ghost.
void punish_altar_destruction(Game& game);

/// Returns whether the player starts every level with the ball and chain.
inline bool has_ball_and_chain(const Run& run) { return run.reputation.punishment_level >= 2; }

}  // namespace plumbline::engine
