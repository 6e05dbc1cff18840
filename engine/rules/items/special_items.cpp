// Items that extend the common item behaviour with one or two rules.
#include "rules/effects/particles.hpp"
#include "rules/items/item.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Quirk: a jetpack item is destroyed when the player becomes invisible (crushed or eaten).
struct Jetpack : Item {
    void on_step(Game& game) {
        Item::on_step(game);
        if (!game.get_player().visible) game.destroy_instance(*this);
    }
};

/// On collision with a held key, the chest is replaced by the Udjat eye.
struct LockedChest : Item {
    static constexpr ObjectSet collision_targets = get_family(oKey);

    void on_collision(Game& game, Instance& other) {
        auto& key = instance_cast<Item>(other);
        if (!key.held) return;
        game.get_player().item_slot.release_and_clear(key);
        game.destroy_instance(key);
        eject_loot(game, oUdjatEye, x, y);
        create_dust_pair(game, x, y, 0, 0.4_gm);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::jetpack = make_event_table<Jetpack>();
const EventTable event_tables::locked_chest = make_event_table<LockedChest>();

}  // namespace plumbline::engine
