#include "env/object_classes.hpp"

namespace plumbline::env {
namespace {

EntityTraits make_traits(std::string_view class_name) {
    return {find_class_index(entity_class_names, class_name)};
}

/// Particles and invisible collision probes match no rule, and have the class "none".
ObjectTable<EntityTraits> make_traits_table() {
    ObjectTable<EntityTraits> table(
        make_traits("none"),
        {{make_traits("bones"), {"oBones", "oFakeBones"}},
         {make_traits("item"), {"oItem"}},
         {make_traits("container"), {"oChest", "oCrate", "oJar", "oLockedChest", "oFlareCrate"}},
         {make_traits("gear"),
          {"oBombBag", "oBombBox", "oRopePile", "oPaste", "oParaPickup", "oSpringShoes", "oSpikeShoes",
           "oJordans", "oCompass", "oSpectacles", "oJetpack", "oCapePickup", "oGloves", "oMitt", "oKapala",
           "oUdjatEye", "oAnkh", "oCrown"}},
         {make_traits("weapon"),
          {"oShotgun", "oPistol", "oBow", "oMachete", "oMattock", "oWebCannon", "oTeleporter", "oSceptre"}},
         {make_traits("spring"), {"oSpringTrap"}},
         {make_traits("damsel"), {"oDamsel"}},
         {make_traits("player"), {"oPlayer1"}},
         {make_traits("enemy"),
          {"oEnemy", "oGhost", "oOlmec", "oFrozenCaveman", "oCavemanWorship", "oHawkmanWorship"}},
         {make_traits("treasure"), {"oTreasure", "oGoldIdol", "oScarab"}},
         {make_traits("shopkeeper"), {"oShopkeeper"}},
         {make_traits("bomb"), {"oBomb", "oFireFrogBomb"}},
         {make_traits("hazard"),
          {"oExplosion", "oBoulder", "oBullet", "oLaser", "oPsychicWave", "oSpearsLeft", "oBarrier", "oMagma",
           "oUFOCrash"}}});
    table.update_families({"oTreasure"}, [](EntityTraits& traits) { traits.is_treasure = true; });
    table.update_families({"oFlare", "oFlareCrate", "oLampItem", "oExplosion"},
                          [](EntityTraits& traits) { traits.emits_light = true; });
    table.update_families({"oSolid"}, [](EntityTraits& traits) { traits.is_terrain = true; });
    return table;
}

std::vector<CentreOffset> compute_centre_offsets() {
    std::vector<CentreOffset> offsets;
    for (std::size_t index = 0; index < sprite_count(); ++index) {
        const Extent box = extent_of(static_cast<Sprite>(index));
        offsets.push_back(
            {static_cast<float>(box.left + box.right) / 2, static_cast<float>(box.top + box.bottom) / 2});
    }
    return offsets;
}

}  // namespace

ObjectClassTable::ObjectClassTable()
    : traits_(make_traits_table()), centre_offsets_(compute_centre_offsets()) {}

const ObjectClassTable& ObjectClassTable::get_instance() {
    static const ObjectClassTable table;
    return table;
}

}  // namespace plumbline::env
