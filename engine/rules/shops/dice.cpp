#include "rules/shops/dice.hpp"

#include <algorithm>
#include <array>

#include "core/spawn_chance.hpp"
#include "rules/creatures/enemy.hpp"
#include "rules/items/damsel.hpp"
#include "rules/items/loot.hpp"
#include "rules/items/treasure.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {
namespace {

struct Dice : Item {
    static constexpr std::array face_sprites{sDice1, sDice2, sDice3, sDice4, sDice5, sDice6};

    int face_value = 1;
    bool is_rolling = false, was_rolled = false;  ///< During the current bet.

    void on_create(Game& game) {
        Item::on_create(game);
        face_value = game.random.next_int(1, 6);
    }

    void on_step(Game& game) {
        if (is_in_view(game)) {
            if (!game.level.is_in_shop(x, y)) anger_nearest_shopkeeper(game, *this, Offence::theft);
            held ? follow_carrier(game) : update_dice_physics(game);
            if (is_faster_than(3)) hit_characters(game);
        }
        if (has_damaging_speed()) return update_roll(game);
        if (is_touching_floor(game)) finish_roll(game);
    }

    void draw(const Game& game, Canvas& canvas) const {
        canvas.draw_instance(*this);
        if (!was_rolled && game.get_player().dice_bet > 0) canvas.draw_sprite(sRedArrowDown, 0, x, y - 12);
    }

    void bind_variables(VariableBinder& variable) { variable("value", face_value); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Item>(this), face_value, is_rolling, was_rolled);
    }

private:
    // Quirk: the velocity is retained, so a die that the player catches in the air keeps rolling while held.
    void follow_carrier(Game& game) {
        move_with_player(game, -2, 0);
        if (game.get_player().item_slot.empty()) held = false;
    }

    void update_dice_physics(Game& game) {
        game.set_depth(*this, game.run.equipment.spectacles ? 0 : 101);
        move_with_collisions(game);
        last_contacts = find_contacts(game);
        if (!last_contacts.bottom && y_vel < 6) y_vel += gravity;
        if (last_contacts.has_wall()) rebound_from_wall();
        if (last_contacts.bottom) resolve_floor_contact(game);
        separate_from_wall(last_contacts);
        resolve_ceiling_contact(game);
        if (sink_in_lava(game, *this)) gravity = 0;
        if (is_submerged_in_lava(game, *this)) game.destroy_instance(*this);
    }

    void hit_characters(Game& game) {
        if (Enemy* enemy = find_hit_enemy(game)) {
            enemy->apply_dice_impact(game);
            enemy->x_vel = x_vel * 0.3_gm;
        }
        if (game.has_instance_in(oDamsel, make_square(x, y, 2)))
            instance_cast<Damsel>(*game.find_nearest(oDamsel, x, y)).apply_dice_hit(game, *this);
    }

    void update_roll(Game& game) {
        switch_sprite(sDiceRoll);
        face_value = game.random.next_int(1, 6);
        if (game.get_player().dice_bet > 0) is_rolling = true;
    }

    /// Rolling a die twice in one bet angers the shopkeeper.
    void finish_roll(Game& game) {
        if (is_rolling && y_vel == 0) {
            if (was_rolled) anger_nearest_shopkeeper(game, *this, Offence::theft);
            was_rolled = true;
            is_rolling = false;
        }
        switch_sprite(face_sprites[static_cast<std::size_t>(std::clamp(face_value, 1, 6) - 1)]);
    }
};

constexpr auto dice_prizes = std::to_array<SpawnChance>({{oJetpack, 40},
                                                         {oCapePickup, 25},
                                                         {oShotgun, 20},
                                                         {oGloves, 10},
                                                         {oTeleporter, 10},
                                                         {oMattock, 8},
                                                         {oPaste, 8},
                                                         {oSpringShoes, 8},
                                                         {oSpikeShoes, 8},
                                                         {oCompass, 8},
                                                         {oPistol, 8},
                                                         {oMachete, 8}});

/// Moves `prize` 32 px toward the player, makes it free, and creates a replacement.
void award_prize(Game& game, Item& prize) {
    create_dust_pair(game, prize.x, prize.y + 6, 4, 0.4_gm);
    create_prize(game, prize.x, prize.y);
    prize.x += game.get_player().x < prize.x ? -32 : 32;
    create_dust_pair(game, prize.x, prize.y + 6, 4, 0.4_gm);
    prize.clear_price();
    prize.is_prize = false;
}

}  // namespace

void place_bet(Game& game, Player& player) {
    const int bet_amount = get_bet_amount(game.run.level);
    Message& message = game.program.message;
    if (player.dice_bet > 0) {
        message = make_message(texts::bet_pending);
    } else if (game.run.money_state.money < bet_amount) {
        message = {{texts::money_needed_prefix, bet_amount, texts::bet_too_high_suffix}};
    } else {
        player.dice_bet = bet_amount;
        game.run.money_state.money -= bet_amount;
        message = {{texts::bet_placed_prefix, bet_amount, texts::exclamation_mark}, {texts::roll_prompt}};
    }
}

void settle_bet(Game& game) {
    constexpr int prize_total = 7;
    Player& player = game.get_player();
    if (player.dice_bet == 0 || game.count_instances(oDice) != 2) return;
    int total = 0;
    bool both_rolled = true;
    game.for_each_indexed(get_family(oDice), [&](const Instance& die) {
        total += instance_cast<Dice>(die).face_value;
        both_rolled = both_rolled && instance_cast<Dice>(die).was_rolled;
    });
    if (!both_rolled) return;
    game.program.message = total == prize_total
                               ? make_message(texts::prize_won)
                               : Message{{texts::dice_total_prefix, total, texts::exclamation_mark},
                                         {total > prize_total ? texts::bet_won : texts::bet_lost}};
    if (total > prize_total) add_pending_money(game, 2 * player.dice_bet);
    if (total == prize_total) {
        game.for_each_instance(oItem, [&](Instance& item) {
            if (instance_cast<Item>(item).is_prize) award_prize(game, instance_cast<Item>(item));
        });
    }
    player.dice_bet = 0;
    game.for_each_indexed(get_family(oDice),
                          [](Instance& die) { instance_cast<Dice>(die).was_rolled = false; });
}

void create_prize(Game& game, Real x, Real y) {
    const SpawnChance* rolled_prize = roll_first_success(game.random, dice_prizes);
    game.create_instance<Item>(rolled_prize != nullptr ? rolled_prize->object : oBombBox, x, y).is_prize =
        true;
}

const EventTable event_tables::dice = make_event_table<Dice>();

}  // namespace plumbline::engine
