#include "rules/items/item_messages.hpp"

#include <algorithm>
#include <array>

namespace plumbline::engine {
namespace {

struct ItemTexts {
    Object item;
    TextDigest offer;
    std::array<TextDigest, 2> acquisition;
    /// Quirk: at a raised price, these items are offered with an article and their internal name.
    TextDigest internal_name{};
};

// clang-format off
constexpr auto item_texts = std::to_array<ItemTexts>({
    {oAnkh, texts::ankh_offer, texts::ankh_acquired},
    {oBombBag, texts::bomb_bag_offer, {texts::bomb_bag_acquired}},
    {oBombBox, texts::bomb_box_offer, {texts::bomb_box_acquired}},
    {oBow, texts::bow_offer, {texts::bow_acquired}},
    {oCapePickup, texts::cape_offer, {texts::cape_acquired}},
    {oCompass, texts::compass_offer, {texts::compass_acquired}},
    {oCrown, texts::artifact_offer, texts::crown_acquired},
    {oDamsel, texts::damsel_offer, {texts::damsel_acquired}},
    {oGloves, texts::gloves_offer, {texts::gloves_acquired}},
    {oJetpack, texts::jetpack_offer, {texts::jetpack_acquired}, texts::jetpack_name},
    {oJordans, texts::jordans_offer, texts::jordans_acquired},
    {oKapala, texts::artifact_offer, texts::kapala_acquired},
    {oMachete, texts::machete_offer, {texts::machete_acquired}},
    {oMattock, texts::mattock_offer, texts::mattock_acquired},
    {oMitt, texts::mitt_offer, {texts::mitt_acquired}},
    {oParaPickup, texts::parachute_offer, texts::parachute_acquired},
    {oPaste, texts::paste_offer, {texts::paste_acquired}},
    {oPistol, texts::pistol_offer, {texts::pistol_acquired}},
    {oRopePile, texts::rope_pile_offer, {texts::rope_pile_acquired}, texts::rope_pile_name},
    {oShotgun, texts::shotgun_offer, {texts::shotgun_acquired}},
    {oSpectacles, texts::spectacles_offer, texts::spectacles_acquired, texts::spectacles_name},
    {oSpikeShoes, texts::spike_shoes_offer, {texts::spike_shoes_acquired}, texts::spike_shoes_name},
    {oSpringShoes, texts::spring_shoes_offer, texts::spring_shoes_acquired},
    {oTeleporter, texts::teleporter_offer, {texts::teleporter_acquired}},
    {oUdjatEye, texts::artifact_offer, texts::udjat_eye_acquired},
    {oWebCannon, texts::web_cannon_offer, {texts::web_cannon_acquired}},
});
// clang-format on

const ItemTexts& get_item_texts(Object object) {
    const auto* const found = std::ranges::find(item_texts, object, &ItemTexts::item);
    if (found == item_texts.end()) throw_unmodelled(object, "be named in a message");
    return *found;
}

MessageLine make_offer(const Game& game, const Item& item) {
    const ItemTexts& row = get_item_texts(item.object);
    if (row.offer == texts::artifact_offer || row.offer == texts::jordans_offer) return {row.offer};
    if (item.object == oDamsel) {
        const bool is_spelunker = game.program.character == Character::damsel;
        return {is_spelunker ? texts::spelunker_offer : row.offer, item.cost, texts::exclamation_mark};
    }
    if (row.internal_name.length > 0 && item.cost > get_item_traits(item.object).price)
        return {texts::article, row.internal_name, texts::price_infix, item.cost, texts::period};
    return {row.offer, item.cost, texts::period};
}

}  // namespace

void announce_acquisition(Game& game, Object object) {
    constexpr int duration = 120;
    game.program.message = make_message(get_item_texts(object).acquisition, duration);
}

void announce_offer(Game& game, const Item& item) {
    game.program.message = {make_offer(game, item),
                            {texts::press, Button::pay, texts::purchase_prompt_suffix}};
}

}  // namespace plumbline::engine
