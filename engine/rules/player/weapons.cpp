// The attack button with a held weapon.
#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/ball.hpp"
#include "rules/items/projectiles.hpp"
#include "rules/items/weapon.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Recoil does not apply while the player hangs or climbs.
void apply_player_recoil(Player& player, int recoil_speed) {
    if (player.stance != Stance::hanging && player.stance != Stance::climbing)
        apply_recoil(player, player.facing, recoil_speed);
}

Real get_muzzle_x(const Player& player) { return player.x + (player.facing == Side::left ? -9 : 8); }

void fire_pistol(Game& game, Player& player) {
    const Real muzzle_x = get_muzzle_x(player);
    create_muzzle_flash(game, player.facing, muzzle_x, player.y + 1);
    fire_projectile(game, oBullet, player, player.facing, muzzle_x, player.y - 2);
    apply_player_recoil(player, 1);
}

void fire_shotgun(Game& game, Player& player) {
    const Real muzzle_x = get_muzzle_x(player);
    create_muzzle_flash(game, player.facing, muzzle_x, player.y + 1);
    fire_shotgun_pellets(game, player, player.facing, muzzle_x, player.y - 2);
    apply_player_recoil(player, 3);
}

void fire_web_cannon(Game& game, Player& player) {
    const Real muzzle_x = player.x + 12 * sign(player.facing);
    create_muzzle_flash(game, player.facing, muzzle_x, player.y);
    fire_projectile(game, oWebBall, player, player.facing, muzzle_x, player.y - 2);
    apply_player_recoil(player, 1);
}

int choose_teleport_distance(Game& game) { return cell_size * game.random.next_int(4, 8); }

/// Raises `position` by up to three blocks while it overlaps a solid. If it still overlaps, the player is
/// crushed.
void raise_above_solids(const Game& game, PixelPosition& position) {
    for (int remaining = 3; remaining > 0 && position.y > cell_size &&
                            game.has_instance_in(oSolid, make_square(position.x, position.y, 4));
         --remaining)
        position.y -= cell_size;
}

void kill_overlapping_enemy(Game& game, const Player& player) {
    auto* enemy = instance_cast<Enemy>(game.find_first_touching(oEnemy, player, player.x, player.y));
    if (enemy == nullptr) return;
    if (!enemy->is_bloodless) spawn_detritus(game, oBlood, player.x, player.y, 3);
    enemy->hp -= 99;
    game.destroy_instance(*enemy);
}

}  // namespace

/// Attacking while ducking puts the weapon down. Weapons cannot be thrown.
void ItemSlot::use_weapon(Game& game, CarriableBody& weapon) {
    const Player& player = game.get_player();
    const UseAction action = get_item_traits(weapon.object).use_action;
    if ((action == UseAction::slash || action == UseAction::dig) && player.is_whipping()) return;
    if (action == UseAction::arm_bow && !player.controls.down && game.run.arrows <= 0) {
        game.program.message = {{texts::no_arrows}, {}, Message::short_duration};
    } else if (player.controls.down && player.has_duck_sprite()) {
        launch_forward(game, weapon);
        weapon.x_vel *= 0.4_gm;
        weapon.y_vel = 0.5_gm;
        clear_held_handle();
    } else if (action == UseAction::teleport) {
        if (!player.controls.down) teleport_player(game);
    } else if (!player.has_duck_sprite()) {
        attack_with_weapon(game, weapon);
    }
}

void ItemSlot::attack_with_weapon(Game& game, CarriableBody& weapon) {
    Player& player = game.get_player();
    const UseAction action = get_item_traits(weapon.object).use_action;
    if (action == UseAction::slash) {
        player.begin_swing(1);
        instance_cast<Item>(weapon).visible = false;
    } else if (action == UseAction::dig) {
        if (!player.is_on_ground()) return;
        player.begin_swing(0.2_gm);
        player.jump_cooldown = 20;
        instance_cast<Item>(weapon).visible = false;
    } else if (reload_timer_ == 0) {
        fire_weapon(game, action);
    }
}

void ItemSlot::fire_weapon(Game& game, UseAction action) {
    Player& player = game.get_player();
    constexpr int reload_steps = 20;
    switch (action) {
        case UseAction::fire_pistol: fire_pistol(game, player); return start_reload(reload_steps);
        case UseAction::fire_shotgun: fire_shotgun(game, player); return start_reload(2 * reload_steps);
        case UseAction::fire_web: fire_web_cannon(game, player); return start_reload(reload_steps);
        case UseAction::fire_sceptre:
            fire_sceptre_wave(game, player, player.facing);
            return start_reload(reload_steps);
        default:  // The bow.
            if (!player.controls.down) bow.arm_bow();
    }
}

void ItemSlot::end_swing(Game& game) const {
    if (is_holding(game, oItem)) instance_cast<Item>(get_held(game)).visible = true;
}

// Quirk: while ducking or reloading, the player teleports to the previous value of `teleport_target`.
void ItemSlot::teleport_player(Game& game) const {
    Player& player = game.get_player();
    std::optional<PixelPosition>& position = player.teleport_target;
    if (player.controls.up) {
        position = {player.x, player.y - choose_teleport_distance(game)};
        while (position->y < cell_size) position->y += cell_size;
    } else if (!player.has_duck_sprite() && reload_timer_ == 0) {
        const Real target_x = player.x + sign(player.facing) * choose_teleport_distance(game);
        const bool left = player.facing == Side::left;
        position = {left ? (target_x < 8 ? 8 : target_x) : clamp_to_max(target_x, game.width - 8), player.y};
    }
    if (!position) throw_original_error("the teleporter is first used while ducked or reloading");
    raise_above_solids(game, *position);
    for (int remaining = 3; remaining > 0; --remaining)
        create_in_area(game, oFlareSpark, player.x - 4, player.y - 4, 8, 8);
    player.x = position->x;
    player.y = position->y;
    move_ball_to_player(game);
    kill_overlapping_enemy(game, player);
    player.stance = Stance::falling;
}

}  // namespace plumbline::engine
