#include "levels/setup.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

#include "rules/items/ball.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/kali.hpp"

namespace plumbline::engine {
namespace {

/// The original receives a position as decimal text, so this applies the rounding errors of its parser to
/// `value`.
Real round_trip_decimal(double value) {
    std::array<char, 400> digits{};
    std::to_chars(digits.data(), &digits.back(), std::fabs(value), std::chars_format::fixed);
    return std::signbit(value) ? -parse_decimal(digits.data()) : parse_decimal(digits.data());
}

}  // namespace

void apply_setup(Game& game, const Setup& setup) {
    game.random = Random{setup.seed};
    game.run.life = setup.life;
    game.run.bombs = setup.bombs;
    game.run.ropes = setup.ropes;
    game.run.arrows = setup.arrows;
    game.run.money_state.money = setup.money;
    game.run.reputation = {.favor = setup.favor, .wanted = setup.wanted, .murderer = setup.murderer};
    game.run.carried_object = setup.holding.value_or(oNone);
    game.run.equipment = EquipmentFlags::from_setup(setup);
}

void create_carried_items(Game& game) {
    game.get_player().item_slot.equip_stored_item(game, game.run.carried_object);
    if (has_ball_and_chain(game.run)) attach_ball_and_chain(game);
}

void apply_placements(Game& game, const Setup& setup) {
    if (setup.player) {
        validate_position(oPlayer1, setup.player->x, setup.player->y);
        game.set_position(game.get_player<Instance>(), round_trip_decimal(setup.player->x),
                          round_trip_decimal(setup.player->y));
    }
    for (const Placement& placement : setup.place) {
        validate_position(placement.object, placement.x, placement.y);
        if (support_for(placement.object) != Support::modelled)
            throw_unmodelled(placement.object, "be created");
        game.create_instance(placement.object, round_trip_decimal(placement.x),
                             round_trip_decimal(placement.y));
    }
}

void validate_position(Object object, double x, double y) {
    constexpr double max_coordinate = 100'000;
    if (std::fabs(x) <= max_coordinate && std::fabs(y) <= max_coordinate) return;
    throw std::invalid_argument(std::string{name_of(object)} +
                                " is over 100,000 pixels from the room's corner");
}

}  // namespace plumbline::engine
