#include "fuzz/scenario_templates.hpp"

namespace plumbline::fuzz {
namespace {

std::vector<ScenarioTemplate> get_all_templates() {
    using enum ScenarioKind;
    using enum Move;
    using enum StartPosition;
    constexpr auto flooded_flag = &Generate::flooded, market_flag = &Generate::black_market,
                   gold_flag = &Generate::city_of_gold, dark_flag = &Generate::dark_allowed,
                   after_moai_flag = &Generate::after_moai;
    const InputProfile bombing_profile{{}, {throw_bomb}}, robbing_profile{{pick_up}, {back_and_forth}},
        buying_profile{{pick_up, pay}, {pay, pick_up, back_and_forth}},
        gambling_profile{{pay, pick_up, use_held_item}, {pay, carry, back_and_forth}},
        browsing_profile{{}, {pay, pick_up, back_and_forth}},
        offering_profile{{pick_up, put_down}, {carry, put_down, back_and_forth}},
        leaving_profile{{enter_door}}, leaving_with_item{{pick_up, enter_door}};
    const auto make_run_template = [](int first, int last, std::vector<std::string> goals) {
        return ScenarioTemplate{.kind = runs,
                                .first_level = first,
                                .last_level = last,
                                .start_position = at_entrance,
                                .goals = std::move(goals)};
    };
    const auto make_feat_template = [](int first, int last, bool Generate::* flag, std::string_view target,
                                       std::vector<std::string> goals) {
        return ScenarioTemplate{
            feats, first, last, flag,    target, near_target,     {{}, {pick_up, carry, back_and_forth}},
            "",    "",    "",   nullptr, 40,     std::move(goals)};
    };
    const InputProfile handling{{}, {back_and_forth, carry, whip}};
    // The player ignores input during Olmec's opening scene.
    const auto make_olmec_template = [](std::string_view door, InputProfile profile) {
        return ScenarioTemplate{.kind = placed,
                                .first_level = 16,
                                .last_level = 16,
                                .start_position = at_entrance,
                                .input_profile = std::move(profile),
                                .door_object = door,
                                .idle_step_count = 560};
    };
    // clang-format off
    return {
        {generated, 1, 16, nullptr, "", at_entrance},
        {mines, 1, 4},
        {mines, 1, 4, nullptr, "oGiantSpiderHang", near_target},
        {mines, 1, 4, nullptr, "oArrowTrapLeft", near_target},
        {snake_pit, 1, 4, nullptr, "oMattock", near_target, bombing_profile},
        {lush, 5, 8},
        {flooded, 5, 8, flooded_flag},
        {flooded, 5, 8, flooded_flag, "oJaws", near_target, {{}, {swim, throw_bomb}}},
        {graveyard, 5, 8, nullptr, "oGrave", near_target, bombing_profile},
        {graveyard, 5, 8, nullptr, "oCrystalSkull", on_target, robbing_profile},
        {market, 6, 8, market_flag, "oShopkeeper", at_nearby_item, buying_profile},
        {market, 6, 8, market_flag, "oShopkeeper", near_target, browsing_profile},
        {market, 6, 8, market_flag, "oAnkh", on_target, buying_profile},
        {ice_caves, 9, 12},
        {ice_caves, 9, 12, nullptr, "oDarkFall", near_target},
        {ice_caves, 9, 12, nullptr, "oFrozenCaveman", near_target, bombing_profile},
        {yeti_lair, 10, 12, after_moai_flag, "oYetiKing", near_target},
        {mothership, 10, 12, after_moai_flag, "oAlienBoss", near_target},
        {mothership, 10, 12, after_moai_flag, "oBarrierEmitter", near_target},
        {moai, 9, 12, nullptr, "oMoai", near_target, bombing_profile},
        {.kind = moai, .first_level = 9, .last_level = 12, .target_object = "oMoai", .input_profile = {{}, {throw_bomb, pick_up}},
         .equipment_flag = &Setup::ankh, .life = 1},
        {temple, 13, 15},
        {temple, 13, 15, nullptr, "oTombLord", near_target},
        {temple, 13, 15, nullptr, "oSmashTrap", near_target},
        {pit, 13, 15, nullptr, "oTrapBlock", at_nearby_item, robbing_profile},
        {city_of_gold, 15, 15, gold_flag},
        {city_of_gold, 15, 15, gold_flag, "oXocBlock", near_target, bombing_profile},
        {olmec, 16, 16, nullptr, "", at_entrance, {{whip}, {back_and_forth}}},
        {olmec, 16, 16, nullptr, "oOlmec", near_target, {{whip}, {back_and_forth, throw_bomb}}},
        {dark, 2, 8, dark_flag, "oFlareCrate", on_target, {{open, pick_up}}},
        {dark, 2, 8, dark_flag, "oScarab", near_target},
        {dark, 13, 15, dark_flag, "oFlareCrate", near_any_object},
        {idols, 1, 4, nullptr, "oGoldIdol", on_target, robbing_profile},
        {idols, 5, 15, nullptr, "oGoldIdol", on_target, robbing_profile},
        {idols, 13, 15, nullptr, "oCeilingTrap", at_nearby_item, robbing_profile},
        {shops, 2, 15, nullptr, "oShopkeeper", at_nearby_item, buying_profile},
        {shops, 2, 15, nullptr, "oShopkeeper", at_nearby_item, robbing_profile},
        {shops, 2, 15, nullptr, "oShopkeeper", near_target, browsing_profile},
        {shops, 2, 15, nullptr, "oDice", on_target, gambling_profile},
        {shops, 2, 15, nullptr, "oLampRed", at_nearby_item, browsing_profile},
        {shops, 2, 15, nullptr, "oShopkeeper", near_target, robbing_profile, "oGoldIdol"},
        {altars, 2, 15, nullptr, "oSacAltarLeft", on_target, offering_profile, "oDamsel"},
        {altars, 2, 15, nullptr, "oSacAltarLeft", on_target, {{whip}, {whip, carry, put_down, back_and_forth}}},
        {altars, 2, 15, nullptr, "oSacAltarLeft", near_target, {{}, {throw_bomb, back_and_forth}}},
        {secrets, 2, 4, nullptr, "oLockedChest", near_target, {{}, {back_and_forth, pick_up}}, "", "", "oKey"},
        {secrets, 2, 4, nullptr, "oKey", on_target, robbing_profile, "oLockedChest"},
        {secrets, 5, 7, nullptr, "oXMarket", near_target, bombing_profile, "", "", "", &Setup::udjat_eye},
        {secrets, 5, 7, nullptr, "", near_any_object, leaving_profile, "", "oXMarket"},
        {secrets, 14, 14, nullptr, "oGoldDoor", on_target, {{idle, enter_door}}, "", "", "oSceptre", &Setup::crown},
        {secrets, 14, 14, nullptr, "oGoldDoor", on_target, leaving_profile, "", "", "oSceptre"},
        {exits, 1, 15, nullptr, "oExit", on_target, leaving_profile},
        {exits, 1, 15, nullptr, "oExit", on_target, leaving_profile},
        {exits, 1, 15, nullptr, "oExit", near_target, {{}, {back_and_forth, look, enter_door}}},
        {exits, 1, 15, nullptr, "oExit", on_target, leaving_with_item, "oDamsel"},
        {exits, 1, 15, nullptr, "oExit", on_target, leaving_with_item, "oGoldIdol"},
        {exits, 1, 15, nullptr, "oExit", on_target, {{switch_item, enter_door}}, "oGoldBars"},
        make_run_template(1, 14, {"exit"}),
        make_run_template(1, 13, {"exit", "exit"}),
        make_run_template(1, 12, {"exit", "exit", "exit"}),
        make_run_template(1, 14, {"money>=4000", "exit"}),
        make_run_template(15, 16, {"win"}),
        make_feat_template(1, 4, nullptr, "oGiantSpiderHang", {"+oGiantSpider", "-oGiantSpider"}),
        make_feat_template(1, 4, nullptr, "oGiantTikiHead", {"oGoldIdol.held=1", "+oBoulder"}),
        make_feat_template(2, 4, nullptr, "oKey", {"oKey.held=1", "-oLockedChest"}),
        make_feat_template(2, 15, nullptr, "oShopkeeper", {"oShopkeeper.hp<1", "exit"}),
        make_feat_template(2, 15, nullptr, "oShopkeeper", {"oShopkeeper.status=2", "oShotgun.held=1"}),
        make_feat_template(2, 15, nullptr, "oDice", {"oDice.held=1", "oDice.sprite=sDiceRoll"}),
        make_feat_template(1, 15, nullptr, "oDamsel", {"oDamsel.held=1", "exit"}),
        make_feat_template(1, 15, nullptr, "oGoldIdol", {"oGoldIdol.held=1", "exit"}),
        make_feat_template(2, 15, nullptr, "oSacAltarLeft", {"-oSacAltarLeft", "exit"}),
        make_feat_template(5, 8, flooded_flag, "oJaws", {"oJaws.hp<30"}),
        make_feat_template(5, 8, nullptr, "oCrystalSkull", {"oCrystalSkull.held=1", "+oDiamond"}),
        make_feat_template(6, 8, market_flag, "oAnkh", {"-oAnkh"}),
        make_feat_template(9, 12, nullptr, "oUFO", {"-oUFO*2"}),
        make_feat_template(10, 12, after_moai_flag, "oYetiKing", {"-oYetiKing"}),
        make_feat_template(10, 12, after_moai_flag, "oAlienBoss", {"oAlienBoss.status=99"}),
        make_feat_template(13, 13, nullptr, "oTombLord", {"-oTombLord", "oSceptre.held=1"}),
        make_feat_template(15, 15, gold_flag, "oXocBlock", {"-oXocBlock*8"}),
        {last_step, 4, 7, nullptr, "oExit", on_target},
        {last_step, 12, 14, nullptr, "oExit", on_target},
        {last_step, 1, 15, nullptr, "oExit", on_target},
        {placed, 1, 4, nullptr, "", near_any_object, handling},
        {placed, 5, 8, nullptr, "", near_any_object, handling},
        {placed, 5, 8, nullptr, "oGrave", near_target, handling},
        {placed, 9, 12, nullptr, "", near_any_object, handling},
        {placed, 13, 15, nullptr, "", near_any_object, handling},
        {placed, 15, 15, gold_flag, "", near_any_object, handling},
        {placed, 16, 16, nullptr, "oOlmec", near_target, handling},
        {placed, 1, 15, nullptr, "", at_entrance, leaving_profile, "", "oXGold"},
        {placed, 1, 15, nullptr, "", at_entrance, leaving_profile, "", "oXMarket"},
        {placed, 1, 15, nullptr, "", at_entrance, leaving_profile, "", "oXEnd"},
        make_olmec_template("", handling),
        make_olmec_template("oExit", leaving_profile),
    };
    // clang-format on
}

}  // namespace

std::vector<ScenarioTemplate> get_scenario_templates(ScenarioKind kind) {
    std::vector<ScenarioTemplate> templates = get_all_templates();
    std::erase_if(templates, [&](const ScenarioTemplate& entry) { return entry.kind != kind; });
    return templates;
}

}  // namespace plumbline::fuzz
