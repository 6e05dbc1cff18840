#include "rules/items/loot.hpp"

#include <array>

#include "core/spawn_chance.hpp"
#include "rules/items/bomb.hpp"

namespace plumbline::engine {
namespace {

struct BuriedItem {
    Object item;
    int offset_x = 0, offset_y = 0;
};

constexpr auto buried_items = std::to_array<BuriedItem>({{oJetpack, 0, -2},
                                                         {oCapePickup},
                                                         {oShotgun},
                                                         {oMattock},
                                                         {oTeleporter, 0, 3},
                                                         {oGloves, 0, -1},
                                                         {oSpectacles},
                                                         {oWebCannon, -2, 0},
                                                         {oPistol},
                                                         {oMitt, 0, -1},
                                                         {oPaste},
                                                         {oSpringShoes},
                                                         {oSpikeShoes},
                                                         {oMachete},
                                                         {oBombBox, 0, -2},
                                                         {oBow},
                                                         {oCompass},
                                                         {oParaPickup},
                                                         {oRopePile}});

/// The entries are tested in order, with one RNG call each. If none succeeds, the crate contains a bomb bag.
constexpr auto crate_items = std::to_array<SpawnChance>({{oJetpack, 500},
                                                         {oCapePickup, 200},
                                                         {oShotgun, 100},
                                                         {oMattock, 100},
                                                         {oTeleporter, 100},
                                                         {oGloves, 90},
                                                         {oSpectacles, 90},
                                                         {oWebCannon, 80},
                                                         {oPistol, 80},
                                                         {oMitt, 80},
                                                         {oPaste, 60},
                                                         {oSpringShoes, 60},
                                                         {oSpikeShoes, 60},
                                                         {oMachete, 60},
                                                         {oBombBox, 40},
                                                         {oBow, 40},
                                                         {oCompass, 20},
                                                         {oParaPickup, 10},
                                                         {oRopePile, 2}});

}  // namespace

MovingInstance& eject_loot(Game& game, Object content, Real x, Real y) {
    auto& instance = game.create_instance<MovingInstance>(content, x, y);
    instance.x_vel = game.random.next_difference(0, 3);
    instance.y_vel = -2;
    return instance;
}

void eject_big_gems(Game& game, Real x, Real y, int gem_count) {
    while (gem_count-- > 0)
        eject_loot(game, game.random.pick_element(std::array{oEmeraldBig, oSapphireBig, oRubyBig}), x, y);
}

void create_dust_pair(Game& game, Real x, Real y, int offset_x, Real speed) {
    for (const int direction : {-1, 1})
        game.create_instance<MovingInstance>(oPoof, x + offset_x * direction, y).x_vel = direction * speed;
}

Item& create_free_item(Game& game, Object item, Real x, Real y) {
    auto& instance = game.create_instance<Item>(item, x, y);
    instance.clear_price();
    return instance;
}

void create_buried_item(Game& game, Real x, Real y) {
    const BuriedItem entry = game.random.pick_element(buried_items);
    create_free_item(game, entry.item, x + entry.offset_x, y + entry.offset_y);
}

void open_chest(Game& game, Instance& chest) {
    chest.switch_sprite(sChestOpen);
    if (game.random.roll_one_in(12) && game.run.level > 0)
        return instance_cast<Bomb>(eject_loot(game, oBomb, chest.x, chest.y)).start_fast_fuse(game, 40);
    for (int gem_count = game.random.next_int(3, 4); gem_count > 0; --gem_count) {
        eject_loot(game, game.random.pick_element(std::array{oEmerald, oSapphire, oRuby}), chest.x, chest.y);
    }
    if (game.random.roll_one_in(4)) eject_big_gems(game, chest.x, chest.y, 1);
}

void create_crate_contents(Game& game, const Instance& crate) {
    if (crate.object == oFlareCrate) {
        for (int flare_index = 0; flare_index < 3; ++flare_index) {
            MovingInstance& flare = eject_loot(game, oFlare, crate.x, crate.y);
            flare.y_vel = -game.random.next_int(1, 3);
        }
        return;
    }
    const SpawnChance* selected =
        game.room == rTutorial ? nullptr : roll_first_success(game.random, crate_items);
    create_free_item(game, selected != nullptr ? selected->object : oBombBag, crate.x, crate.y);
}

}  // namespace plumbline::engine
