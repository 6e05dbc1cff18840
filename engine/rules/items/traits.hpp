#pragma once

#include <array>

#include "core/body.hpp"

/// Per-object item data: bounds, price, use action, and whether the item can be stored.
namespace plumbline::engine {

enum class WeightClass : std::uint8_t {
    light,
    heavy,           ///< Thrown at half speed, held high, and never stored.
    heavy_held_low,  ///< Like `heavy`, but held low.
};

/// The action of the attack button while the item is held.
enum class UseAction : std::uint8_t {
    throw_item,
    light_fuse,
    deploy_rope,
    // The remaining values are weapons, which can be put down but not thrown.
    slash,
    dig,
    fire_pistol,
    fire_shotgun,
    fire_web,
    fire_sceptre,
    teleport,
    arm_bow,
};

/// The bombs or ropes that a pickup adds.
struct SupplyPickup {
    int Run::* run_counter = nullptr;
    int amount = 0;
};

struct ItemTraits {
    Object item = oNone;
    CollisionBounds bounds{};
    int price = 0;  ///< The price in levels 1 and 2.
    WeightClass weight = WeightClass::light;
    UseAction use_action = UseAction::throw_item;
    /// The item is restored after a switch to a bomb or a rope, and carries over to the next level.
    bool storable = false;
    /// The sprite while held by a player who faces left, or sNone if there is no separate sprite.
    Sprite left_sprite = sNone;
    /// An item that sets either of the next two members is destroyed on pickup and added to the inventory.
    bool EquipmentFlags::* equipment_flag = nullptr;
    SupplyPickup supplies{};
};

namespace item_rows {

using enum WeightClass;
using enum UseAction;

inline constexpr CollisionBounds box_bounds{-6, 0, 6, 8}, bag_bounds{-6, -2, 6, 6},
    equipment_bounds{-6, -6, 6, 6}, tall_bounds{-6, -6, 6, 8};
inline constexpr int max_item_price = 999'999;

// clang-format off
inline constexpr auto all_rows = std::to_array<ItemTraits>({
    {.item = oRock, .storable = true},
    {.item = oJar, .bounds = {-4, -6, 4, 6}, .storable = true},
    {.item = oSkull, .storable = true},
    {.item = oFishBone, .storable = true},
    {.item = oArrow, .storable = true},
    {.item = oFlare, .storable = true},
    {.item = oMattockHead, .bounds = {-6, -4, 6, 4}, .storable = true},
    {.item = oKey, .storable = true, .left_sprite = sKeyLeft},
    {.item = oBomb, .use_action = light_fuse},
    {.item = oRopeThrow, .use_action = deploy_rope},

    {.item = oChest, .bounds = box_bounds, .weight = heavy},
    {.item = oCrate, .bounds = box_bounds, .weight = heavy},
    {.item = oFlareCrate, .bounds = box_bounds, .weight = heavy},
    {.item = oDice, .bounds = box_bounds, .weight = heavy},
    {.item = oLockedChest, .bounds = {-6, -2, 6, 8}, .weight = heavy},
    {.item = oFireFrogBomb, .bounds = {-6, -4, 6, 8}, .weight = heavy},
    {.item = oBall, .bounds = {-5, -5, 5, 5}, .weight = heavy},
    {.item = oGoldIdol, .weight = heavy_held_low},
    {.item = oCrystalSkull, .weight = heavy_held_low},
    {.item = oLampItem, .weight = heavy_held_low},
    {.item = oLampRedItem, .weight = heavy_held_low},
    {.item = oDamsel, .bounds = {-4, -4, 4, 8}, .weight = heavy_held_low},

    {.item = oMachete, .price = 7000, .use_action = slash, .storable = true, .left_sprite = sMacheteLeft},
    {.item = oMattock, .bounds = {-4, -6, 4, 6}, .price = 8000, .use_action = dig, .storable = true, .left_sprite = sMattockLeft},
    {.item = oPistol, .price = 5000, .use_action = fire_pistol, .storable = true, .left_sprite = sPistolLeft},
    {.item = oShotgun, .price = 15'000, .use_action = fire_shotgun, .storable = true, .left_sprite = sShotgunLeft},
    {.item = oWebCannon, .price = 2000, .use_action = fire_web, .storable = true, .left_sprite = sWebCannonL},
    {.item = oSceptre, .use_action = fire_sceptre, .storable = true, .left_sprite = sSceptreLeft},
    {.item = oTeleporter, .price = 10'000, .use_action = teleport, .storable = true},
    {.item = oBow, .price = 1000, .use_action = arm_bow, .storable = true, .left_sprite = sBowLeft},

    {.item = oBombBag, .bounds = bag_bounds, .price = 2500, .supplies = {&Run::bombs, 3}},
    {.item = oBombBox, .bounds = {-6, -2, 6, 8}, .price = 10'000, .weight = heavy, .supplies = {&Run::bombs, 12}},
    {.item = oRopePile, .bounds = {-6, -5, 6, 5}, .price = 2500, .supplies = {&Run::ropes, 3}},

    {.item = oPaste, .bounds = bag_bounds, .price = 3000, .equipment_flag = &EquipmentFlags::paste},
    {.item = oParaPickup, .bounds = equipment_bounds, .price = 2000, .equipment_flag = &EquipmentFlags::parachute},
    {.item = oSpringShoes, .bounds = equipment_bounds, .price = 5000, .equipment_flag = &EquipmentFlags::spring_shoes},
    {.item = oSpikeShoes, .bounds = equipment_bounds, .price = 4000, .equipment_flag = &EquipmentFlags::spike_shoes},
    {.item = oJordans, .bounds = equipment_bounds, .price = 50'000, .equipment_flag = &EquipmentFlags::jordans},
    {.item = oCompass, .bounds = equipment_bounds, .price = 3000, .equipment_flag = &EquipmentFlags::compass},
    {.item = oSpectacles, .bounds = equipment_bounds, .price = 8000, .equipment_flag = &EquipmentFlags::spectacles},
    {.item = oCapePickup, .bounds = equipment_bounds, .price = 12'000, .equipment_flag = &EquipmentFlags::cape},
    {.item = oJetpack, .bounds = {-5, -5, 5, 8}, .price = 20'000, .weight = heavy, .equipment_flag = &EquipmentFlags::jetpack},
    {.item = oGloves, .bounds = tall_bounds, .price = 8000, .equipment_flag = &EquipmentFlags::gloves},
    {.item = oMitt, .bounds = tall_bounds, .price = 4000, .equipment_flag = &EquipmentFlags::mitt},
    {.item = oUdjatEye, .bounds = equipment_bounds, .equipment_flag = &EquipmentFlags::udjat_eye},
    {.item = oAnkh, .bounds = {-4, -6, 4, 8}, .price = 50'000, .equipment_flag = &EquipmentFlags::ankh},
    {.item = oCrown, .bounds = tall_bounds, .price = max_item_price, .equipment_flag = &EquipmentFlags::crown},
    {.item = oKapala, .bounds = tall_bounds, .price = max_item_price, .equipment_flag = &EquipmentFlags::kapala},
});
// clang-format on

inline constexpr auto rows_by_object = [] {
    std::array<ItemTraits, object_type_count + 1> table{};
    for (const ItemTraits& row : all_rows) table[to_index(row.item)] = row;
    return table;
}();

}  // namespace item_rows

/// An object with no row, such as an enemy or `oNone`, gets the defaults: throwable and not storable.
constexpr const ItemTraits& get_item_traits(Object object) {
    return item_rows::rows_by_object[to_index(object)];
}

}  // namespace plumbline::engine
