// The monkey climbs vines, clings to the player to trip or rob them, and throws items that it touches.
#include "rules/creatures/monkey.hpp"

#include "rules/creatures/hopping_enemy.hpp"
#include "rules/creatures/player_damage.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/bomb.hpp"
#include "rules/items/thrown_rope.hpp"
#include "rules/items/treasure.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Monkey : HoppingEnemy {
    static constexpr std::array statuses{Status::idle,   Status::hopping, Status::airborne, Status::walking,
                                         Status::unused, Status::hanging, Status::climbing, Status::clinging};
    static constexpr ObjectSet collision_targets = get_family(oItem);

    Real cling_offset_x, cling_offset_y;  ///< Relative to the player.
    int grab_cooldown = 0, vine_cooldown = 0, throw_cooldown = 60;
    bool is_climbing_up = true;

    void on_create(Game& game) {
        HoppingEnemy::on_create(game);
        bounds.top = 6;
        air_gravity = 0.6_gm;
        default_depth = 40;
        status = Status::hanging;
    }

    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        game.set_depth(*this, default_depth);
        if (status != Status::hanging && status != Status::climbing && status != Status::clinging)
            apply_gravity();
        update_swimming_flag(game, swimming, game.has_instance_at(oWater, x + 8, y + 8), x + 8, y);
        destroy_if_dead(game);
        bounce_off_walls(game);
        const bool grounded = is_touching_floor(game);
        for (int* cooldown : {&grab_cooldown, &vine_cooldown, &throw_cooldown})
            *cooldown = std::max(*cooldown - 1, 0);
        update_status(game, grounded);
        if (status != Status::clinging && is_touching_ceiling(game)) y_vel = 1;
        update_sprite(grounded);
        return Sleep::none;
    }

    void on_player_collision(Game& game, Player& player) {
        if (abs(player.x - (x + 8)) > 4 || status == Status::clinging) return;
        if (is_stomped_by(player, 2)) {
            apply_stomp_bounce(player);
            --hp;
        } else if (player.invincible_steps == 0 && grab_cooldown == 0) {
            grab_player(game, player);
        }
    }

    void on_collision(Game& game, Instance& other) {
        auto& item = instance_cast<Item>(other);
        if (throw_cooldown > 0 || status == Status::clinging || item.held || !item.active) return;
        if (is_unrolling_rope(item)) return;
        if (item.object != oRopeThrow) {
            if (!game.has_solid_at(item.x, item.y - 2)) item.y -= 2;
        } else if (!game.has_solid_at(item.x, item.y)) {
            item.y = y - 2;
        }
        item.x_vel = 5 * sign(facing);
        item.y_vel = -4;
        throw_cooldown = 60;
        status = Status::idle;
        status_timer = game.random.next_int(20, 60);
    }

    void release_player() {
        status = Status::hopping;
        vine_cooldown = 20;
        grab_cooldown = 60;
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<HoppingEnemy>(this), cling_offset_x, cling_offset_y, grab_cooldown, vine_cooldown,
                   throw_cooldown, is_climbing_up);
    }

private:
    bool is_player_in_range(const Game& game) const {
        return compute_box_distance(*this, game.get_player()) < detection_range;
    }

    void update_status(Game& game, bool grounded) {
        switch (status) {
            case Status::idle:
                x_vel = 0;
                if (tick_status_timer()) status = Status::walking;
                if (is_player_in_range(game)) status = Status::hopping;
                break;
            case Status::walking: update_walking(game); break;
            case Status::hopping:
                if (grounded)
                    hop_toward(select_left_if(game.get_player().x < x + 8), 2, game.random.next_int(4, 5));
                if (!grounded) status = Status::airborne;
                break;
            case Status::airborne:
                if (grounded || (vine_cooldown == 0 && overlaps_ladder(game))) {
                    stop_in_status(game, grounded ? Status::idle : Status::hanging, 10, 40);
                }
                break;
            case Status::hanging:
                clear_velocity();
                if (tick_status_timer()) status = Status::climbing;
                break;
            case Status::climbing: update_climbing(game); break;
            case Status::clinging: update_clinging(game); break;
            default: status = Status::idle; x_vel = 0;
        }
    }

    void update_walking(Game& game) {
        if (is_touching_either_wall(game)) facing = get_opposite_side(facing);
        x_vel = 2 * sign(facing);
        if (game.random.roll_one_in(100)) start_idling(game);
    }

    void update_climbing(Game& game) {
        x_vel = 0;
        y_vel = is_climbing_up ? -1 : 1;
        if (!game.has_instance_at(oVine, x + 8, is_climbing_up ? y : y + 22)) {
            is_climbing_up = !is_climbing_up;
            status = Status::hanging;
            status_timer = game.random.next_int(10, 40);
        }
        if (game.get_player().y <= y || !is_player_in_range(game)) return;
        status = Status::hopping;
        vine_cooldown = 30;
        hop_toward(select_left_if(game.get_player().x < x), 3, game.random.next_int(2, 4));
    }

    void grab_player(Game& game, const Player& player) {
        if (y + 8 > player.y + 2) y = player.y + 2 - 8;
        if (y + 8 < player.y - 2) y = player.y - 2 - 8;
        cling_offset_x = x - player.x;
        cling_offset_y = y - player.y;
        stop_in_status(game, Status::clinging, 40, 80);
    }

    void update_clinging(Game& game) {
        Player& player = game.get_player();
        clear_velocity();
        game.set_depth(*this, 120);
        x = player.x + cling_offset_x;
        y = player.y + cling_offset_y;
        facing = player.facing;
        if (!tick_status_timer()) return;
        if (game.random.roll_one_in(4)) {
            trip_player(game, player);
        } else {
            rob_player(game);
        }
        release_player();
        hop_toward(select_left_if(player.x > x + 8), 3, game.random.next_int(2, 4));
    }

    static void trip_player(Game& game, Player& player) {
        player.x_vel = 3 * sign(player.facing);
        player.y_vel = -3;
        player.apply_stun(40);
        player.tripped = true;
        player.item_slot.drop_item(game, 0, 0);
    }

    void rob_player(Game& game) const {
        const int nugget_value = scale_value_by_area(game, 500);
        if (game.random.next_int(1, 10) <= 8 && game.run.money_state.money >= nugget_value) {
            game.run.money_state.money -= nugget_value;
            auto& gold = game.create_instance<Treasure>(oGoldNugget, x, y);
            gold.delay_collection(game);
            throw_loot(game, gold);
        } else if (game.random.roll_one_in(2) && game.run.ropes > 0) {
            --game.run.ropes;
            throw_loot(game, game.create_instance<MovingInstance>(oRopeThrow, x, y));
        } else if (game.run.bombs > 0) {
            --game.run.bombs;
            auto& bomb = game.create_instance<Bomb>(oBomb, x, y);
            bomb.armed = game.random.roll_one_in(10);
            if (bomb.armed) bomb.start_fast_fuse(game, 40);
            throw_loot(game, bomb);
        }
    }

    static void throw_loot(Game& game, MovingInstance& loot) {
        loot.x_vel = game.random.next_difference(1, 3);
        loot.y_vel = -game.random.next_int(3, 4);
    }

    void update_sprite(bool grounded) {
        if (status == Status::hanging) {
            switch_sprite(sMonkeyHangL);
        } else if (status == Status::climbing || status == Status::clinging) {
            switch_sprite(sMonkeyClimbL);
        } else {
            switch_sprite(!grounded ? sMonkeyJumpL : status == Status::walking ? sMonkeyWalkL : sMonkeyLeft);
        }
    }
};

template <class GetVelocity>
void detach_clinging_monkeys(Game& game, GetVelocity get_x_velocity) {
    game.for_each_indexed(get_family(oMonkey), [&](Instance& instance) {
        auto& monkey = instance_cast<Monkey>(instance);
        if (monkey.status != Status::clinging) return;
        monkey.release_player();
        monkey.x_vel = get_x_velocity();
        monkey.y_vel = -4;
    });
}

}  // namespace

void detach_monkeys(Game& game, int speed) {
    detach_clinging_monkeys(game, [&] { return speed; });
}

void detach_monkeys_at_door(Game& game) {
    detach_clinging_monkeys(game, [&] { return game.random.next_difference(0, 1); });
}

const EventTable event_tables::monkey = make_event_table<Monkey>();

}  // namespace plumbline::engine
