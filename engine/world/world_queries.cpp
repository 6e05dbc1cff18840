// The read-only queries of `World`.
#include <algorithm>

#include "rules/player/player.hpp"
#include "world/room_state_machine.hpp"
#include "world/status_bar.hpp"
#include "world/thing_details.hpp"

namespace plumbline {
namespace {

InstanceState make_instance_state(const gm::Instance& instance) {
    InstanceState state;
    engine::write_instance_state(state, instance);
    return state;
}

void append_state(std::vector<InstanceState>& states, const gm::Instance& instance) {
    // Copying a default value takes half as long as the string instruction with which GCC would zero the
    // struct.
    static constexpr InstanceState default_state{.serial = 1};
    engine::write_instance_state(states.emplace_back(default_state), instance);
}

[[gnu::always_inline]] inline void write_moving_thing(const gm::Instance& instance, MovingThing& thing) {
    const engine::EventTable& event_table = engine::get_event_table(instance.object);
    thing.x = instance.x.to_double();
    thing.y = instance.y.to_double();
    thing.x_vel = event_table.x_vel.get_value(instance).to_double();
    thing.y_vel = event_table.y_vel.get_value(instance).to_double();
    thing.serial = instance.serial;
    thing.object = instance.object;
    thing.sprite = instance.sprite;
    thing.held = event_table.held.get_value(instance);
}

constexpr gm::ObjectSet moving_solid_things = gm::get_families({gm::oMovingSolid, gm::oMoveableSolid});

/// The test is unpredictable, so it is branchless.
[[gnu::always_inline]] inline bool is_thing_buried(const engine::Game& game, const MovingThing& thing) {
    static constexpr gm::ObjectSet buriable = gm::get_families({gm::oItem, gm::oTreasure});
    const bool in_solid = game.has_solid_at(gm::Real{thing.x}, gm::Real{thing.y});
    return (unsigned{in_solid} & unsigned{buriable.contains(thing.object)} & unsigned{!thing.held}) != 0;
}

gm::CenteredBounds get_query_bounds(const engine::Game& game, Within where) {
    return where == Within::view ? game.view.get_centered_bounds(engine::observed_view_margin)
                                 : gm::CenteredBounds::make_unbounded();
}

}  // namespace

bool World::has(LevelFeature feature) const {
    using engine::LevelProperties;
    static constexpr std::array feature_members{
        &LevelProperties::dark,        &LevelProperties::snake_pit,    &LevelProperties::graveyard,
        &LevelProperties::flooded,     &LevelProperties::black_market, &LevelProperties::moai,
        &LevelProperties::mothership,  &LevelProperties::yeti_lair,    &LevelProperties::sacrifice_pit,
        &LevelProperties::city_of_gold};
    static_assert(feature_members.size() == feature_names.size());
    return state_machine_->game.level.*feature_members.at(static_cast<std::size_t>(feature));
}

RunState World::run() const {
    const engine::Simulation& game = state_machine_->game;
    const engine::Reputation& reputation = game.run.reputation;
    const bool is_in_level = state_machine_->is_simulated() && is_level_room(game.room) && game.has_player();
    RunState run{.level = is_in_level ? game.level.number : game.run.level,
                 .arrows = game.run.arrows,
                 .wanted = reputation.wanted,
                 .favor = reputation.favor.to_double(),
                 .murderer = reputation.murderer,
                 .equipment = game.run.equipment.to_bits(),
                 .dark = game.level.dark};
    if (!is_in_level) {
        if (game.run.carried_object != gm::oNone) run.holding = game.run.carried_object;
    } else if (const gm::Instance* held = game.get_player().item_slot.find_held(game)) {
        run.holding = held->object;
    }
    return run;
}

Terrain World::terrain() const {
    return state_machine_->is_simulated() ? state_machine_->game.get_terrain() : Terrain{};
}

void World::things(std::vector<MovingThing>& things, Within where) const {
    if (!state_machine_->is_simulated()) return things.clear();
    const engine::Simulation& game = state_machine_->game;
    // The bounds test is unpredictable, so it is branchless.
    const gm::CenteredBounds query_bounds = get_query_bounds(game, where);
    things.resize(game.get_dynamic_count());
    MovingThing* next = things.data();
    const auto write_thing = [&](const gm::Instance& instance) {
        write_moving_thing(instance, *next);
        next += query_bounds.contains(instance) ? 1 : 0;
    };
    if (where == Within::view) {
        game.for_each_dynamic_near(game.view.get_expanded_box(engine::observed_view_margin), write_thing);
    } else {
        game.for_each_dynamic(write_thing);
    }
    things.resize(static_cast<std::size_t>(next - things.data()));
    for (MovingThing& thing : things) thing.buried = is_thing_buried(game, thing);
    game.for_each_indexed(moving_solid_things, [&](const gm::Instance& instance) {
        if (query_bounds.contains(instance)) write_moving_thing(instance, things.emplace_back());
    });
}

void World::describe_things(std::vector<ThingDetails>& things) const {
    static constexpr gm::ObjectSet terrain_things =
        moving_solid_things |
        gm::get_families({gm::oArrowTrapLeft, gm::oArrowTrapRight, gm::oSpearTrapTop, gm::oSpearTrapBottom,
                          gm::oSmashTrap, gm::oSmashTrapLit, gm::oThwompTrap, gm::oCeilingTrap});
    things.clear();
    if (!state_machine_->is_simulated()) return;
    const engine::Simulation& game = state_machine_->game;
    const gm::CenteredBounds query_bounds = get_query_bounds(game, Within::view);
    const auto append_thing = [&](const gm::Instance& instance) {
        if (!query_bounds.contains(instance)) return;
        ThingDetails& thing = things.emplace_back();
        write_moving_thing(instance, thing);
        thing.buried = is_thing_buried(game, thing);
        engine::write_thing_details(instance, thing);
    };
    game.for_each_dynamic_near(game.view.get_expanded_box(engine::observed_view_margin), append_thing);
    game.for_each_indexed(terrain_things, append_thing);
}

LevelStatus World::get_level_status() const {
    const engine::Simulation& game = state_machine_->game;
    const engine::ExitPosition target = engine::get_compass_target(game);
    return {game.run.level_summary.step_count, game.run.money_state.pending_money, target.x, target.y};
}

InstanceState World::player() const {
    const engine::Simulation& game = state_machine_->game;
    return game.has_player() ? make_instance_state(game.get_player()) : InstanceState{};
}

std::vector<InstanceState> World::instances() const {
    if (!state_machine_->is_simulated()) return {};
    std::vector<const gm::Instance*> unsorted;
    state_machine_->game.for_each_existing(
        [&](const gm::Instance& instance) { unsorted.push_back(&instance); });
    std::ranges::sort(unsorted, {}, &gm::Instance::serial);
    std::vector<InstanceState> states;
    states.reserve(unsorted.size());
    for (const gm::Instance* instance : unsorted) append_state(states, *instance);
    return states;
}

void World::instances_of(Object family, std::vector<InstanceState>& found) const {
    found.clear();
    if (!state_machine_->is_simulated()) return;
    state_machine_->game.for_each_existing_in(
        gm::get_family(family), [&](const gm::Instance& instance) { append_state(found, instance); });
}

std::optional<InstanceState> World::instance(Serial serial) const {
    std::optional<InstanceState> found;
    if (!state_machine_->is_simulated()) return found;
    state_machine_->game.for_each_existing([&](const gm::Instance& instance) {
        if (instance.serial == serial) found = make_instance_state(instance);
    });
    return found;
}

void World::last_changes(StepChanges& changes) const {
    const engine::Simulation& game = state_machine_->game;
    const auto add_touched = [&](const gm::Instance& instance) { append_state(changes.touched, instance); };
    changes.room_changed = state_machine_->has_changed_room();
    changes.touched.clear();
    changes.removed.assign_range(state_machine_->get_departed_serials());
    if (!state_machine_->is_simulated()) return;
    if (changes.room_changed) return game.for_each_existing(add_touched);
    changes.removed.assign_range(game.get_removed_serials());
    game.for_each_changed(add_touched);
}

}  // namespace plumbline
