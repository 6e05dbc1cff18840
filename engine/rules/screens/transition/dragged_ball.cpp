#include "rules/screens/transition/dragged_ball.hpp"

#include "rules/items/item.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/transition/corridor_actor.hpp"
#include "rules/shops/kali.hpp"

namespace plumbline::engine {
namespace {

struct DraggedBall : Item {
    static constexpr int max_distance = 24;

    void on_create(Game& game) {
        Item::on_create(game);
        bounds = get_item_traits(oBall).bounds;
        gravity = 1;
    }

    void on_step(Game& game) {
        Item::on_step(game);
        const Instance* actor = game.find_first(oPDummy);
        if (actor != nullptr && compute_box_distance(*this, *actor) >= max_distance)
            x = actor->x - max_distance;
    }
};

struct DraggedChainLink : Instance {
    static constexpr int link_count = 4;

    int link_index = 0;

    void on_step(Game& game) {
        constexpr int exit_x = 280, exit_y = 184;
        const Instance* ball = game.find_first(oBall2);
        if (ball == nullptr) throw_original_error("oChain2 reads the position of a destroyed oBall2");
        const Instance* actor = game.find_first(oPDummy);
        x = ball->x + ((actor != nullptr ? actor->x : exit_x) - ball->x) / link_count * link_index;
        y = ball->y + ((actor != nullptr ? actor->y : exit_y) - ball->y) / link_count * link_index;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), link_index); }
};

}  // namespace

void create_dragged_ball_if_punished(Game& game) {
    if (!has_ball_and_chain(game.run)) return;
    const Instance& actor = get_corridor_actor(game);
    game.create_instance(oBall2, actor.x, actor.y + 2);
    for (int index = 1; index <= DraggedChainLink::link_count; ++index)
        game.create_instance<DraggedChainLink>(oChain2, actor.x, actor.y).link_index = index;
}

const EventTable event_tables::dragged_ball = make_event_table<DraggedBall>();
const EventTable event_tables::dragged_chain_link = make_event_table<DraggedChainLink>();

}  // namespace plumbline::engine
