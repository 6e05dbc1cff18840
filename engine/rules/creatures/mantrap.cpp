// The mantrap walks like a snake, and eats the player, cavemen, damsels and shopkeepers on contact. A stomp
// needs spike shoes, unless the mantrap is eating.
#include "rules/creatures/player_damage.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/object_types.hpp"
#include "rules/shops/shopkeeper.hpp"

namespace plumbline::engine {
namespace {

struct Mantrap : StunnableEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking};
    static constexpr ObjectSet collision_targets = get_families({oCaveman, oDamsel, oShopkeeper});

    bool contains_shopkeeper = false;  ///< A live shopkeeper, released when the stun ends or on death.

    void on_create(Game& /*game*/) {
        hp = 3;
        damage_response = DamageResponse::plant;
        favor = 2;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        if (!held) apply_gravity();
        const Contacts touching = find_contacts(game);
        if (hp < 1) handle_death(game);
        stop_on_floor(game);
        if (status == Status::idle) {
            if (tick_idle_timer()) start_walking(game);
        } else if (status == Status::walking) {
            update_walking(game, touching);
        } else if (status == Status::stunned) {
            switch_sprite(sManTrapStunL);
            if (tick_stun_timer(game, touching.bottom))
                contains_shopkeeper ? release_shopkeeper(game) : end_stun(game);
        }
        if (is_incapacitated()) bounce_off_solids(touching);
        if (touching.bottom) apply_floor_friction(0.3_gm);
        move_up_out_of_solid(game);
        emit_eating_effects(game);
        if (status < Status::digesting) switch_sprite(sManTrapLeft);
        return Sleep::none;
    }

    void on_animation_end(Game& /*game*/) {
        if (status == Status::eating) {
            switch_sprite(sManTrapSleepL);
            status = Status::digesting;
        } else if (sprite == sManTrapSleepL) {
            switch_sprite(sManTrapStunL);
            status = Status::stunned;
            status_timer = 2 * stun_duration;
        }
    }

    void on_player_collision(Game& game, Player& player) {
        if (abs(player.x - (x + 8)) > 8) return;
        if ((game.run.equipment.spike_shoes || status == Status::eating) && !player.stunned &&
            is_stomped_by(player, 5)) {
            apply_stomp(game, player);
        } else if (player.visible && player.invincible_steps == 0 && can_eat()) {
            eat_player(game, player);
        }
    }

    void on_whip_collision(Game& game, const Instance& whip) {
        if (status == Status::stunned) return;
        const MeleeHit hit = get_melee_hit(whip);
        hp -= hit.is_machete ? 2 * hit.damage : hit.damage;
        counts_as_kill = true;
        apply_whip_stun(whip.x);
        emit_leaves(game, 1);
    }

    void on_collision(Game& game, Instance& victim) {
        if (!can_eat()) return;
        const Side side = select_left_if(victim.x <= x);
        if (victim.object == oShopkeeper) {
            auto& shopkeeper = instance_cast<Shopkeeper>(victim);
            start_eating(side, sManTrapEatShopkeeperL);
            contains_shopkeeper = contains_shopkeeper || shopkeeper.hp > 0;
            shopkeeper.drop_gun(game);
        } else if (victim.object == oDamsel) {
            start_eating(side, sManTrapEatDamselL);
            if (instance_cast<CarriableBody>(victim).held) game.get_player().item_slot.clear();
        } else {
            start_eating(side, sManTrapEatCavemanL);
        }
        game.destroy_instance(victim);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<StunnableEnemy>(this), contains_shopkeeper);
    }

private:
    bool can_eat() const { return status != Status::stunned && status != Status::eating; }

    void update_walking(Game& game, Contacts touching) {
        if (touching.has_wall()) reverse_facing();
        if (is_at_ledge(game)) reverse_facing();
        walk_slowly(game);
    }

    void end_stun(Game& game) {
        if (hp < 1) return;
        status_timer = game.random.next_int(20, 50);
        if (held) {
            const Player& player = game.get_player();
            if (game.has_solid_at(x + 16, y + 8)) {
                x = player.x - 12;
            } else if (game.has_solid_at(x, y + 8)) {
                x = player.x - 4;
            }
            y = player.y - 8;
        }
        recover_from_stun(game);
    }

    void start_eating(Side side, Sprite eating_sprite) {
        x_vel = 0;
        status = Status::eating;
        facing = side;
        switch_sprite(eating_sprite);
    }

    void eat_player(Game& game, Player& player) {
        start_eating(select_left_if(player.x <= x + 8), player.get_sprites().eaten);
        kill_and_hide_player(game, player);
        if (player.item_slot.empty()) return;
        if (held) return player.item_slot.release_and_clear(*this);
        player.item_slot.release_with_velocity(game, 2 * sign(facing), -4);
        player.item_slot.clear();
    }

    /// The RNG call for emitting a bone occurs in every step, in every status.
    void emit_eating_effects(Game& game) {
        if (status == Status::eating && frame == 8) emit_blood(game, x + 8, y, 1);
        if (game.random.roll_one_in(8) && status == Status::digesting && frame == 6) {
            game.create_instance<MovingInstance>(oBone, x + (8 + 6 * sign(facing)), y + 4).x_vel =
                2 * sign(facing);
        }
    }

    void emit_death_effects(Game& game) const {
        emit_leaves(game, 3);
        emit_blood(game, 1);
    }

    void release_shopkeeper(Game& game) {
        auto& shopkeeper = game.create_instance<Shopkeeper>(oShopkeeper, x, y);
        shopkeeper.status = Status::attacking;
        shopkeeper.has_gun = false;
        emit_death_effects(game);
        game.destroy_instance(*this);
    }

    void handle_death(Game& game) {
        record_kill(game);
        emit_death_effects(game);
        contains_shopkeeper ? release_shopkeeper(game) : game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::mantrap = make_event_table<Mantrap>();

}  // namespace plumbline::engine
