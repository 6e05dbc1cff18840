#include "rules/player/worn_items.hpp"

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/screens/transition/corridor_actor.hpp"

namespace plumbline::engine {

void Cape::on_step(Game& game) {
    if (!game.has_player()) [[unlikely]]
        return move_cape_with_actor(game, *this);
    const Player& player = game.get_player();
    if ((player.stance == Stance::climbing || player.is_exiting()) && !player.is_whipping()) {
        x = player.x;
        y = player.y + 4;
        switch_sprite(sCapeBack);
    } else {
        x = player.x - 4 * sign(player.facing);
        y = player.y - 2;
        const bool is_open = is_cape_open(game);
        if (player.facing == Side::right) {
            switch_sprite(is_open ? sCapeUR : player.x_vel != 0 ? sCapeRight : sCapeDR);
        } else {
            switch_sprite(is_open ? sCapeUL : player.x_vel != 0 ? sCapeLeft : sCapeDL);
        }
    }
    game.set_depth(*this, sprite == sCapeBack ? 0 : 100);
    if (!player.visible) game.destroy_instance(*this);
}

void release_parachute(Game& game) {
    if (!is_parachute_open(game)) return;
    game.create_instance(oParaUsed, game.get_player().x - 8, game.get_player().y - 16 - 8);
    destroy_all_instances(game, oParachute);
}

namespace {

struct Parachute : Instance {
    static constexpr ObjectSet collision_targets = get_family(oItem);

    void on_step(Game& game) {
        x = game.get_player().x - 8;
        y = game.get_player().y - 16;
    }

    /// Quirk: only an item with x_vel > 0 or y_vel > 0 destroys the parachute.
    void on_collision(Game& game, Instance& other) {
        const auto& item = instance_cast<MovingInstance>(other);
        if (item.x_vel <= 0 && item.y_vel <= 0) return;
        game.create_instance(oParaUsed, x, y);
        game.destroy_instance(*this);
    }

    void on_animation_end(Game& /*game*/) { switch_sprite(sParachute); }
};

}  // namespace

const EventTable event_tables::cape = make_event_table<Cape>();
const EventTable event_tables::parachute = make_event_table<Parachute>();

}  // namespace plumbline::engine
