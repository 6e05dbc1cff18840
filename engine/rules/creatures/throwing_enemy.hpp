#pragma once

#include "rules/creatures/humanoid.hpp"

namespace plumbline::engine {

/// A humanoid that throws the player on contact: the yeti, the hawkman and the shopkeeper.
struct ThrowingEnemy : Humanoid {
    using WhipCooldownAlarm = Alarm<0>;

    bool has_whip_cooldown = false;  ///< Whip hits are ignored until the alarm fires.

    void on_alarm(Game& /*game*/, WhipCooldownAlarm) { has_whip_cooldown = false; }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Humanoid>(this), has_whip_cooldown); }

protected:
    /// Throws the player, or deals 1 damage instead under a low ceiling.
    void throw_player(Game& game, Player& player, Sprite throw_sprite);
    /// Applies a stomp if the player lands from above. Otherwise calls `throw_player`.
    void resolve_player_contact(Game& game, Player& player, Sprite throw_sprite);
    void start_whip_cooldown(Game& game);
    /// Pushes the enemy away from `from_x`, for a whip hit that does not stun.
    void apply_light_knockback(Real from_x);
};

}  // namespace plumbline::engine
