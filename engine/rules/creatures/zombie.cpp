// The zombie approaches the player in short hops, with a long hop one time in four. It ignores a swimming
// player.
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/hopping_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Zombie : HoppingEnemy {
    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        apply_gravity();
        if (hp < 1 || is_inside_block(game)) {
            emit_blood(game, 1);
            spawn_bones_and_skull(game, x + 8, y + 8);
            kill_enemy(game);
        }
        const bool grounded =
            update_hop_cycle(game, 40, 100, [&] { update_idle(game); }, [&] { start_hop(game); });
        switch_sprite(grounded ? sZombieLeft : sZombieJumpL);
        return Sleep::none;
    }

private:
    void update_idle(const Game& game) {
        constexpr int immediate_hop_range = 48;
        wait_for_player(game);
        if (compute_box_distance(*this, game.get_player()) < immediate_hop_range) status = Status::hopping;
        if (game.get_player().swimming) status = Status::idle;
    }

    void start_hop(Game& game) {
        const bool long_hop = game.random.roll_one_in(4);
        const int jump_speed = long_hop ? game.random.next_int(2, 4) : game.random.next_int(1, 2);
        hop_toward(select_left_if(game.get_player().x < x), long_hop ? 3 : 1, jump_speed);
    }
};

}  // namespace

const EventTable event_tables::zombie = make_event_table<Zombie>();

}  // namespace plumbline::engine
