#include "world/thing_details.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/items/bomb.hpp"
#include "rules/items/damsel.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

ThingState select_thing_state(bool is_dead, bool is_stunned, bool is_attacking) {
    if (is_dead) return ThingState::dead;
    if (is_stunned) return ThingState::stunned;
    return is_attacking ? ThingState::attacking : ThingState::normal;
}

void write_item_details(const Item& item, ThingDetails& thing) {
    thing.price = item.cost;
    if (item.object == oDamsel) {
        const auto& damsel = instance_cast<Damsel>(item);
        thing.facing = sign(damsel.facing);
        thing.state = select_thing_state(damsel.state == Damsel::State::dead,
                                         damsel.state == Damsel::State::thrown, false);
    } else if (item.object == oBomb) {
        thing.fuse_steps = instance_cast<Bomb>(item).get_fuse_steps();
    } else if (item.object == oArrow || item.object == oFireFrogBomb) {
        thing.fuse_steps = item.alarms[ExplosionAlarm::index];
    }
}

}  // namespace

void write_thing_details(const Instance& instance, ThingDetails& thing) {
    if (instance.is_a(oItem)) return write_item_details(instance_cast<Item>(instance), thing);
    if (instance.is_a(oEnemy)) {
        const auto& enemy = instance_cast<Enemy>(instance);
        thing.facing = sign(enemy.facing);
        thing.state = select_thing_state(enemy.status == Status::dead, enemy.status == Status::stunned,
                                         enemy.status == Status::attacking);
    } else if (instance.object == oPlayer1) {
        const auto& player = instance_cast<Player>(instance);
        thing.facing = sign(player.facing);
        thing.state = select_thing_state(player.dead, player.stunned, player.is_whipping());
    } else if (instance.object == oGhost) {
        thing.facing = instance.sprite == sGhostLeft || instance.sprite == sGhostTurnLeft ? -1 : 1;
    } else if (instance.is_a(oArrowTrapRight)) {
        thing.facing = 1;
    } else if (instance.is_a(oArrowTrapLeft)) {
        thing.facing = -1;
    }
}

}  // namespace plumbline::engine
