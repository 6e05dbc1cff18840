// The Stars room: the player scores a point for each shopkeeper that dies.
#include <algorithm>

#include "rules/object_types.hpp"
#include "rules/screens/challenge/challenge_room.hpp"
#include "rules/shops/shopkeeper.hpp"

namespace plumbline::engine {
namespace {

/// Shopkeepers and spiders drop into the room, more often as the score rises.
struct StarsRoom : ChallengeRoom {
    using ShopkeeperAlarm = Alarm<0>;
    using SpiderAlarm = Alarm<11>;

    void on_create(Game& game) {
        ChallengeRoom::on_create(game);
        game.set_alarm(*this, ShopkeeperAlarm{}, start_delay);
        game.set_alarm(*this, SpiderAlarm{}, start_delay + 10);
    }

    void draw(const Game& game, Canvas& canvas) const {
        draw_status(game, canvas, {sHeart, game.run.life}, {sShopkeeperIcon, score}, texts::stars_countdown);
    }

    using ChallengeRoom::on_alarm;
    void on_alarm(Game& game, ShopkeeperAlarm alarm) {
        if (game.get_player().dead) return;
        create_in_random_shaft(game, oShopkeeper2);
        game.set_alarm(*this, alarm, 200 - 25 * std::min(score / 10, 4));
    }
    void on_alarm(Game& game, SpiderAlarm alarm) {
        const bool has_spider = game.random.next_int(1, 100) < score;
        if (game.get_player().dead) return;
        if (has_spider) create_in_random_shaft(game, oSpider);
        game.set_alarm(*this, alarm, 20);
    }

private:
    static void create_in_random_shaft(Game& game, Object enemy) {
        constexpr int first_shaft_x = 32, shaft_spacing = 80;
        game.create_instance(enemy, first_shaft_x + game.random.next_int(0, 3) * shaft_spacing, 0);
    }
};

/// An unarmed shopkeeper who attacks at once, and whose body disappears.
struct ChallengeShopkeeper : Shopkeeper {
    int remaining_body_steps = 200;

    void on_create(Game& game) {
        Shopkeeper::on_create(game);
        status = Status::attacking;
        has_gun = false;
    }

    void on_step(Game& game) {
        Shopkeeper::on_step(game);
        if (status != Status::dead || remaining_body_steps-- > 0) return;
        emit_blood(game, 3);
        game.destroy_instance(*this);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Shopkeeper>(this), remaining_body_steps);
    }
};

}  // namespace

void count_stars_kill(Game& game) {
    int& score = instance_cast<StarsRoom>(*game.find_first(oStarsRoom)).score;
    score = std::min(score + 1, ChallengeScores::max_score);
}

const EventTable event_tables::stars_room = make_event_table<StarsRoom>();
const EventTable event_tables::challenge_shopkeeper = make_event_table<ChallengeShopkeeper>();

}  // namespace plumbline::engine
