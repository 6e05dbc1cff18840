#include "rules/items/ball.hpp"

#include "rules/items/item.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

constexpr int chain_length = 24;
constexpr int chain_link_count = 4;

struct Ball : Item {
    void on_create(Game& game) {
        Item::on_create(game);
        gravity = 1;
    }

    void on_step(Game& game) {
        Item::on_step(game);
        const Player& player = game.get_player();
        if (compute_box_distance(*this, player) < chain_length) {
            if (last_contacts.bottom) x_vel = 0;
            return;
        }
        if (abs(player.x - x) >= chain_length || !last_contacts.bottom) {
            apply_chain_pull(player);
        } else {
            x_vel *= 0.5_gm;
            if (abs(x_vel) < 0.5_gm) x_vel = 0;
        }
        if (y - player.y >= chain_length) y_vel = 0;
    }

private:
    void apply_chain_pull(const Player& player) {
        if (abs(player.x - x) < 1) {
            x = player.x;
            x_vel = 0;
            return;
        }
        const int direction = sign(select_left_if(player.x < x));
        if (player.x_vel * direction > 0 && y >= player.y) {
            x_vel = player.x_vel;
        } else if (x_vel * direction < 0) {
            x_vel *= -0.5_gm;
        } else if (x_vel == 0) {
            x_vel = 2 * direction;
        }
    }
};

struct ChainLink : Instance {
    int link_index = 2;

    void on_step(Game& game) {
        const Instance* ball = game.find_first(oBall);
        if (ball == nullptr) return game.destroy_instance(*this);
        x = ball->x + (game.get_player().x - ball->x) / chain_link_count * link_index;
        y = ball->y + (game.get_player().y - ball->y) / chain_link_count * link_index;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), link_index); }
};

/// Accelerates a player who hangs below `ball` toward its x position, unless the opposite direction is held.
void hang_from_chain(Player& player, const Instance& ball) {
    const Side toward_ball = select_left_if(ball.x < player.x);
    if (abs(ball.x - player.x) < 1) {
        player.x = ball.x;
    } else if (!player.controls.is_held_toward(get_opposite_side(toward_ball))) {
        if (player.x_vel * sign(toward_ball) < 0) {
            player.x_vel *= -0.25_gm;
        } else if (player.x_vel == 0) {
            player.x_vel += sign(toward_ball);
        }
    }
    player.y_vel = 0;
    player.fall_steps = 0;
}

}  // namespace

void attach_ball_and_chain(Game& game) {
    const Player& player = game.get_player();
    game.create_instance(oBall, player.x, player.y);
    for (int index = 1; index <= chain_link_count; ++index)
        game.create_instance<ChainLink>(oChain, player.x, player.y).link_index = index;
}

void move_ball_to_player(Game& game) {
    game.for_each_indexed(get_families({oBall, oChain}), [&](Instance& instance) {
        instance.x = game.get_player().x;
        instance.y = game.get_player().y;
    });
}

void apply_chain_constraint(const Game& game, Player& player) {
    if (!game.may_exist(oBall)) return;
    const Instance* ball = game.find_first(oBall);
    if (ball == nullptr || is_any_within_distance(game, oBall, player, chain_length)) return;
    const Real offset_x = player.x - ball->x;
    const Real offset_y = player.y - ball->y;
    if (player.x_vel > 0 && offset_x > chain_length) player.x_vel = 0;
    if (player.x_vel < 0 && offset_x < -chain_length) player.x_vel = 0;
    if (player.y_vel > 0 && offset_y > chain_length) hang_from_chain(player, *ball);
    if (player.y_vel < 0 && offset_y < -chain_length) player.y_vel = 0;
}

const EventTable event_tables::ball = make_event_table<Ball>();
const EventTable event_tables::chain_link = make_event_table<ChainLink>();

}  // namespace plumbline::engine
