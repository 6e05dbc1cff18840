#include "rules/creatures/throwing_enemy.hpp"

#include "rules/creatures/player_damage.hpp"

namespace plumbline::engine {

void ThrowingEnemy::resolve_player_contact(Game& game, Player& player, Sprite throw_sprite) {
    if (is_incapacitated() || abs(player.x - (x + 8)) > 8) return;
    if (!player.stunned && is_stomped_by(player, 5)) return apply_stomp(game, player);
    if (player.invincible_steps == 0) throw_player(game, player, throw_sprite);
}

void ThrowingEnemy::throw_player(Game& game, Player& player, Sprite throw_sprite) {
    if (game.has_solid_at(x + 8, y - 4)) {
        knock_player_back(player, *this);
        game.create_instance(oBlood, player.x, player.y);
        return Player::apply_damage(game, 1);
    }
    if (status == Status::throwing) return;
    status = Status::throwing;
    x_vel = 0;
    facing = select_left_if(player.x <= x + 8);
    switch_sprite(throw_sprite);
    player.x = facing == Side::left ? x + 16 : x;
    player.y = y;
    player.x_vel = 6 * sign(facing);
    player.y_vel = -6;
    player.stunned = true;
    player.bounced = false;
    player.takes_impact_damage = true;
    player.item_slot.drop_at_player_velocity(game);
}

void ThrowingEnemy::start_whip_cooldown(Game& game) {
    has_whip_cooldown = true;
    game.set_alarm(*this, WhipCooldownAlarm{}, 10);
}

void ThrowingEnemy::apply_light_knockback(Real from_x) {
    x_vel = from_x < x ? 1 : -1;
    y_vel = -2;
}

}  // namespace plumbline::engine
