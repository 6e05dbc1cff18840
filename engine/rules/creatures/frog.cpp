// The frog and the fire frog. A fire frog becomes a bomb on death, and a frog in water (see
// `Enemy::apply_water`).
#include "rules/creatures/hopping_enemy.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Frog : HoppingEnemy {
    Sleep on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return Sleep::until_in_view;
        apply_gravity();
        const bool is_fire_frog = object == oFireFrog;
        if (!is_fire_frog) {
            destroy_if_dead(game);
        } else if (hp < 1 || is_inside_block(game)) {
            game.create_instance(oFireFrogBomb, x + 8, y + 8);
            kill_enemy(game);
        }
        const bool grounded = update_hop_cycle(
            game, 10, 40, [&] { wait_for_player(game); },
            [&] { hop_toward(select_left_if(game.get_player().x < x), 3, game.random.next_int(2, 4)); });
        switch_sprite(grounded ? get_properties(object).sprite : is_fire_frog ? sFireFrogJumpL : sFrogJumpL);
        return Sleep::none;
    }
};

}  // namespace

const EventTable event_tables::frog = make_event_table<Frog>();

}  // namespace plumbline::engine
