#pragma once

#include "rules/creatures/throwing_enemy.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {

/// The shopkeeper follows a player who holds an unpaid item. Once angered, he attacks with a shotgun
/// permanently.
struct Shopkeeper : ThrowingEnemy {
    static constexpr std::array statuses{Status::idle,     Status::walking,    Status::attacking,
                                         Status::throwing, Status::patrolling, Status::following};
    static constexpr SpriteSet sprites{
        sShopLeft,  sShopRunLeft, sShopDieL,
        sShopHeldL, sShopDHeldL,  {sShopStunL, sShopBounceL, sShopFallL, sShopDieLL, sShopDieLR}};
    static constexpr ObjectSet collision_targets = get_family(oShotgun);

    ShopType shop_type = ShopType::general;
    bool has_gun = true;
    bool is_angered = false;  ///< Has run an attacking step; further offences do not add to `wanted`.

    void drop_gun(Game& game);

    void on_create(Game& game);
    void on_step(Game& game);
    void on_animation_end(Game& game);
    void on_player_collision(Game& game, Player& player);
    void on_whip_collision(Game& game, const Instance& whip);
    void on_collision(Game& game, Instance& shotgun);
    void draw(const Game& game, Canvas& canvas) const;
    void bind_variables(VariableBinder& variable);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<ThrowingEnemy>(this), shop_type, has_gun, is_angered, turn_cooldown_,
                   reload_timer_, has_welcomed_);
    }

private:
    bool is_peaceful() const { return status == Status::idle || status == Status::following; }
    void update_status(Game& game, Contacts touching);
    void update_in_shop(Game& game, Contacts touching);
    void follow_customer(const Game& game, Contacts touching);
    void turn_toward_player(const Player& player, Contacts touching, int cooldown);
    bool can_see_player(const Player& player) const;
    void update_guarding(Game& game, Contacts touching);
    void update_walking(Game& game, Contacts touching);
    void pause_patrol(Game& game);
    void update_attack(Game& game, Contacts touching);
    void try_fire_shotgun(Game& game);
    bool should_jump(const Game& game) const;
    void update_shopkeeper_stun(Game& game, Contacts touching);
    void handle_death(Game& game) const;
    void handle_crushing(Game& game);

    int turn_cooldown_ = 0, reload_timer_ = 0;
    bool has_welcomed_ = false;
};

}  // namespace plumbline::engine
