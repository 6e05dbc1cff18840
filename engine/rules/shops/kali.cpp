#include "rules/shops/kali.hpp"

#include <array>

#include "rules/creatures/ghost.hpp"
#include "rules/items/ball.hpp"
#include "rules/items/loot.hpp"
#include "rules/terrain/altar.hpp"

namespace plumbline::engine {
namespace {

constexpr int unforgivable_favor = -8, favor_for_gear = 8, favor_for_kapala = 16, favor_for_bombs = 32;
constexpr int favor_for_more_life = 16, altar_destruction_penalty = 16;
/// The value of `Reputation::gifts` after each gift. Every gift of life adds 1.
constexpr int gift_level_gear = 1, gift_level_kapala = 2, gift_level_bombs = 3;

/// Returns equipment that the player lacks, searching `gifts` from a random index.
Object choose_gear(Game& game) {
    constexpr std::array gifts{oCapePickup,  oGloves,     oSpectacles, oMitt,
                               oSpringShoes, oSpikeShoes, oPaste,      oCompass};
    const EquipmentFlags& equipment = game.run.equipment;
    const auto first = static_cast<std::size_t>(game.random.next_int(0, gifts.size() - 1));
    for (std::size_t i = 0; i < gifts.size(); ++i) {
        const Object gift = gifts[(first + i) % gifts.size()];
        const bool is_redundant =
            equipment.*get_item_traits(gift).equipment_flag || (gift == oCapePickup && equipment.jetpack);
        if (!is_redundant) return gift;
    }
    return equipment.jetpack ? oBombBox : oJetpack;
}

void give_gear(Game& game, Real y) {
    game.run.reputation.gift_level = gift_level_gear;
    const Instance* altar = game.find_first(oSacAltarRight);
    if (altar == nullptr) return;
    create_dust_pair(game, altar->x, y, 0, 1);
    create_free_item(game, choose_gear(game), altar->x, y);
}

void give_kapala(Game& game, Real y) {
    game.run.reputation.gift_level = gift_level_kapala;
    const Instance* altar = game.find_first(oSacAltarRight);
    if (altar == nullptr) throw_original_error("Kali gives the kapala with no oSacAltarRight in the level");
    create_free_item(game, oKapala, altar->x, y);
}

/// Gives 99 bombs the first time, and then life for every further 16 points of favor. Returns Kali's
/// response.
TextDigest give_bombs_or_life(Game& game) {
    Run& run = game.run;
    int& gifts = run.reputation.gift_level;
    if (gifts < gift_level_bombs && run.bombs < 80) {
        gifts = gift_level_bombs;
        run.bombs = 99;
        return texts::gift_of_bombs;
    }
    if (gifts >= gift_level_bombs &&
        run.reputation.favor < favor_for_bombs + (gifts - gift_level_kapala) * favor_for_more_life)
        return texts::kali_ecstatic;
    ++gifts;
    run.life += game.random.next_int(4, 8);
    return texts::gift_of_life;
}

/// Gives any gift that is due, at height `y`. Returns Kali's response.
TextDigest reward_favor(Game& game, Real y) {
    const Reputation& reputation = game.run.reputation;
    if (reputation.favor >= favor_for_bombs) return give_bombs_or_life(game);
    if (reputation.favor >= favor_for_kapala) {
        if (reputation.gift_level >= gift_level_kapala) return texts::kali_very_happy;
        give_kapala(game, y);
        return texts::gift_of_item;
    }
    if (reputation.favor >= favor_for_gear) {
        if (reputation.gift_level >= gift_level_gear) return texts::kali_happy;
        give_gear(game, y);
        return texts::gift_of_item;
    }
    if (reputation.favor == 0) return texts::kali_neutral;
    return reputation.favor > 0 ? texts::kali_pleased : texts::kali_angry;
}

}  // namespace

void accept_sacrifice(Game& game, Instance& victim, Real favor) {
    const bool is_damsel = victim.object == oDamsel;
    if (game.run.reputation.favor <= unforgivable_favor) {
        game.program.message = {{is_damsel ? texts::damsel_devoured : texts::enemy_devoured},
                                {texts::kali_very_angry}};
    } else {
        game.run.reputation.favor += favor;
        game.program.message = {{is_damsel ? texts::damsel_accepted : texts::enemy_accepted},
                                {reward_favor(game, victim.y - 8)}};
    }
    game.shake.remaining_steps = 10;
    game.destroy_instance(victim);
}

void punish_altar_destruction(Game& game) {
    Reputation& reputation = game.run.reputation;
    game.program.message = make_message(texts::altar_destroyed);
    game.shake.extend_duration(10);
    reputation.favor -= altar_destruction_penalty;
    if (reputation.punishment_level == 1) {
        attach_ball_and_chain(game);
    } else if (reputation.punishment_level == 0 || (game.level.dark && game.ghost_exists)) {
        trigger_kali_heads(game);
    } else {
        game.level.dark = true;
        spawn_ghost(game);
    }
    ++reputation.punishment_level;
}

}  // namespace plumbline::engine
