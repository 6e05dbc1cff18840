#include "fuzz/held_creature.hpp"

#include <optional>
#include <vector>

#include "formats/scenario/play.hpp"
#include "fuzz/object_placer.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {
namespace {

constexpr int max_creature_count = 20, max_attempt_count = 30, max_pickup_step = 24;

/// Includes creatures that cannot be held: a simulation determines which creatures can.
std::vector<Object> get_creatures() {
    std::vector<Object> creatures = get_placeable_objects();
    std::erase_if(creatures, [](Object object) {
        return !is_a(object, parse_object_name("oEnemy")) && object != parse_object_name("oDamsel");
    });
    return creatures;
}

/// Generates a room with `player` on its floor, and a few tiles to throw a creature at.
TileGrid generate_room(Cell player, RandomGenerator& rng) {
    TileGrid grid(player.x + rng.next_int(3, 8), player.y + 2);
    grid.fill_rectangle({0, player.y + 1}, grid.get_width(), 1, '1');
    grid.fill_rectangle({grid.get_width() - 1, 0}, 1, grid.get_height(), '1');
    grid.set_tile(player, TileGrid::entrance_tile);
    while (rng.next_bool(40)) {
        const int offset = rng.choose_element({-4, -3, 3, 4});
        grid.set_tile_if_empty(player.offset_by(offset, 0),
                               rng.choose_element(std::string_view("^&_1nhyMD")));
    }
    return grid;
}

/// Places `creature` near `player`, overlapping a fly or a ball of magma, which stuns any creature.
std::vector<Placement> place_stunned_creature(Object creature, Point player, RandomGenerator& rng) {
    const double x = player.x + rng.next_int(-24, 8);
    const double y = player.y - rng.choose_element({8, 8, 12, 24, 24});
    const Object projectile = parse_object_name(rng.choose_element({"oFly", "oFly", "oMagma"}));
    const double projectile_x = x + rng.next_int(0, 24);
    return {{creature, x, y}, {projectile, projectile_x, y + rng.next_int(0, 24)}};
}

/// Returns the first step on which a ducking player can pick up a creature by pressing attack.
std::optional<int> find_pickup_step(const Scenario& scenario) {
    try {
        World world = make_world(scenario);
        World trial = world;
        for (int step = 0; step <= max_pickup_step; ++step) {
            trial = world;
            trial.step({Button::down, Button::attack});
            const std::optional<Object> held = trial.run().holding;
            if (held && (is_a(*held, parse_object_name("oEnemy")) || *held == parse_object_name("oDamsel")))
                return step;
            world.step({Button::down});
        }
    } catch (const Unmodelled&) {
        return std::nullopt;
    }
    return std::nullopt;
}

void add_pickup(Scenario& scenario, Point player, RandomGenerator& rng) {
    const std::vector<Object> creatures = get_creatures();
    for (int creature_index = 0; creature_index < max_creature_count; ++creature_index) {
        const Object creature = rng.choose_element(creatures);
        for (int attempt = 0; attempt < max_attempt_count; ++attempt) {
            scenario.setup.place = place_stunned_creature(creature, player, rng);
            const std::optional<int> step = find_pickup_step(scenario);
            if (!step) continue;
            scenario.inputs = {{0, Button::down, *step + 1}, {*step, Button::attack, 1}};
            scenario.step_count = *step + 2;
            return;
        }
    }
}

}  // namespace

InputProfile generate_held_creature_scenario(Scenario& scenario, const ScenarioConstraints& constraints,
                                             RandomGenerator& rng) {
    using enum Move;
    constexpr Cell player{5, 4};
    scenario.level = generate_room(player, rng).get_rows();
    scenario.setup.life = 99;
    if (constraints.buttons.has(Button::down) && constraints.buttons.has(Button::attack))
        add_pickup(scenario, player.get_center(), rng);
    return {{rng.choose_element(
                {use_held_item, use_held_item, put_down_and_whip, put_down_and_whip, jump_forward, idle})},
            {pick_up, carry, back_and_forth, put_down_and_whip}};
}

}  // namespace plumbline::fuzz
