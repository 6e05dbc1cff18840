#pragma once

#include "core/body.hpp"

namespace plumbline::engine {

/// Gives `particle` a random upward velocity, with three RNG calls.
void set_random_velocity(Game& game, MovingInstance& particle);

/// The base of blood, flames, bones and magma: starts with a random velocity, and bounces for at most 60
/// steps.
struct Detritus : Body {
    using TrailAlarm = Alarm<0>;

    Real gravity;
    int remaining_steps = 60;
    bool can_bounce = true;

    void on_create(Game& game);
    void on_step(Game& game);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Body>(this), gravity, remaining_steps, can_bounce);
    }

protected:
    /// Replaces this instance with a smoke puff.
    void extinguish_with_smoke(Game& game);
};

/// Detritus that emits a trail, and expires early after floor contact or at a high fall speed.
struct TrailingDetritus : Detritus {
    void on_step(Game& game);

protected:
    void emit_trail(Game& game, Object trail) const;
};

struct Blood : TrailingDetritus {
    using BounceAlarm = Alarm<1>;
    using KapalaAlarm = Alarm<2>;

    bool is_collectible = false;  ///< The kapala can collect it.

    void on_create(Game& game);
    void on_alarm(Game& game, TrailAlarm alarm);
    void on_alarm(Game& /*game*/, BounceAlarm) { can_bounce = true; }
    void on_alarm(Game& /*game*/, KapalaAlarm) { is_collectible = true; }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<TrailingDetritus>(this), is_collectible);
    }
};

}  // namespace plumbline::engine
