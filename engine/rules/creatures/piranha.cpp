// The piranha patrols its pool, and attacks a swimming player or humanoid enemy. It updates even out of view.
#include "rules/creatures/fish.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Piranha : Fish {
    static constexpr std::array statuses{Status::idle, Status::attacking, Status::pausing, Status::hunting};
    using BiteAlarm = Alarm<0>;

    int bubble_timer = 0;
    bool can_bite = true;

    void on_create(Game& game) { heading = game.random.roll_one_in(2) ? angle_left : angle_right; }

    void on_step(Game& game) {
        if (hp < 1) {
            emit_blood(game, x + 4, y + 4, 3);
            kill_enemy(game);
        }
        update_status(game);
        if (bubble_timer-- == 0) {
            game.create_instance(oBubble, x, y);
            bubble_timer = game.random.next_int(30, 50);
        }
        switch_sprite(is_heading_left() ? sPiranhaLeft : sPiranhaRight);
        destroy_if_out_of_water(game);
    }

    void on_alarm(Game& /*game*/, BiteAlarm) { can_bite = true; }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Fish>(this), bubble_timer, can_bite); }

private:
    void update_status(Game& game) {
        const Player& player = game.get_player();
        const Real dx = player.x - (x + 4);
        const Real dy = player.y - (y + 4);
        const bool is_player_in_range = is_valid_target(player) && hypot(dx, dy) < attack_range;
        switch (status) {
            case Status::idle:
                update_patrol(game);
                if (is_player_in_range) status = Status::attacking;
                if (find_swimming_enemy(game) != nullptr) status = Status::hunting;
                break;
            case Status::pausing:
                can_bite = true;
                update_pause(game);
                break;
            case Status::attacking:
                if (!is_player_in_range) return abandon_chase(game);
                swim_toward(game, dx, dy);
                break;
            case Status::hunting: update_hunting(game); break;
            default: break;
        }
    }

    /// Quirk: considers only the nearest instance of the first object type whose nearest instance is alive,
    /// at any distance, in or out of water.
    Enemy* find_swimming_enemy(Game& game) const {
        for (const Object enemy_object : {oCaveman, oShopkeeper, oHawkman, oYeti}) {
            auto* nearest = instance_cast<Enemy>(game.find_nearest(enemy_object, x, y));
            if (nearest != nullptr && nearest->hp > 0) return nearest->swimming ? nearest : nullptr;
        }
        return nullptr;
    }

    void update_hunting(Game& game) {
        Enemy* target = find_swimming_enemy(game);
        if (target == nullptr) return abandon_chase(game);
        if (!swim_toward(game, target->x + 8 - (x + 4), target->y + 8 - (y + 4))) abandon_chase(game);
        if (hypot(target->x + 8 - (x + 4), target->y + 8 - (y + 4)) >= 4) return;
        target->status = Status::attacking;
        if (!can_bite) return;
        --target->hp;
        can_bite = false;
        game.set_alarm(*this, BiteAlarm{}, 10);
        emit_blood(game, x + 4, y + 4, 1);
    }
};

}  // namespace

const EventTable event_tables::piranha = make_event_table<Piranha>();

}  // namespace plumbline::engine
