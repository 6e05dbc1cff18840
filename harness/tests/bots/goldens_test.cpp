// Checks every golden against a world that is copied, saved, loaded and observed during the run, as a bot
// does. This is a separate executable, so that scripts/coverage can measure it alone.

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "compare/rng_calls.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/replay.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline {
namespace {

constexpr int snapshot_interval_steps = 61;

std::uint32_t get_recorded_rng(const TraceState& recorded) {
    return static_cast<std::uint32_t>(
        static_cast<std::int64_t>(recorded.get_world()[fields::rng].get_number()));
}

std::uint32_t advance_rng(std::uint32_t rng, const DrawLog& log) {
    for (int remaining_count = count_rng_calls(log); remaining_count > 0; --remaining_count)
        rng = rng * 0x08088405U + 1;
    return rng;
}

/// Plumbline's own layouts, marked as the game's, so that a saved world refers to them and does not hold
/// them.
Layouts read_fake_game(const std::filesystem::path& /*executable*/) {
    static const Layouts fake_game = [] {
        constexpr std::size_t origin_offset = 8;
        Layouts layouts;
        layouts.set(LayoutSlot::side, layouts.of(LayoutSlot::side));  // Edited layouts are written in full.
        return Layouts::from_bytes(
            layouts.to_bytes().replace(origin_offset, 1, 1, static_cast<char>(Layouts::Origin::game)));
    }();
    return fake_game;
}

/// Returns `layouts` as edits of the fake game's.
Layouts rebase_on_fake_game(const Layouts& layouts) {
    Layouts rebased = read_fake_game({});
    for (const Theme theme : all_themes) {
        for (const SlotInfo& info : slots_of(theme)) {
            if (const auto& edits = layouts.of(theme, info.slot); edits != rebased.of(theme, info.slot))
                rebased.set(theme, info.slot, edits);
        }
    }
    return rebased;
}

/// A generated level resumes from its captured start, because `verify` already checks it without one.
World make_resumed_world(const Scenario& scenario) {
    if (!scenario.generate || !scenario.rooms || scenario.start) return make_world(scenario);
    const Layouts layouts = rebase_on_fake_game(*scenario.rooms);
    return World::recorded(World::start_of(*scenario.generate, layouts, scenario.setup), scenario.setup,
                           layouts);
}

/// Saves, loads, copies and swaps `world`, which moves its state to newly allocated memory.
void round_trip_snapshots(World& world, World& scratch_world) {
    const std::uint64_t hash = world.hash();
    scratch_world = World::load(world.save(), read_fake_game);
    world = World(scratch_world);
    scratch_world = world;
    std::swap(world, scratch_world);
    world.prefetch();
    EXPECT_EQ(world.hash(), hash);
}

void expect_instances(const World& world, const TraceState& recorded) {
    const std::vector<InstanceState> actual = world.instances();
    const std::vector<const Record*> expected = recorded.list_instances();
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t index = 0; index < actual.size(); ++index) {
        ASSERT_EQ(name_of(actual[index].object), expected[index]->get_object().get_text());
        for (const Field field : {Field::x, Field::y, Field::frame, Field::active})
            ASSERT_EQ(Value(actual[index][field]), (*expected[index])[get_field_name(field)])
                << expected[index]->get_id();
    }
}

/// Skips particles and probes, some of which are traced with a velocity that they do not store.
void expect_motion(const MovingThing& entity, const InstanceState& state) {
    static const std::array families = [] {
        const auto find_objects = [](auto... names) { return std::array{parse_object_name(names)...}; };
        return find_objects("oPlayer1", "oEnemy", "oItem", "oTreasure", "oMovingSolid", "oMoveableSolid");
    }();
    if (std::ranges::none_of(families, [&](Object family) { return is_a(entity.object, family); })) return;
    ASSERT_EQ(std::tuple(entity.x_vel, entity.y_vel, entity.held),
              std::tuple(state[Field::x_vel], state[Field::y_vel], state[Field::held] != 0))
        << name_of(entity.object);
}

void expect_details(const World& world, const std::vector<InstanceState>& instances) {
    static const Object enemy_family = parse_object_name("oEnemy");
    constexpr int dead_status = 99;
    std::vector<ThingDetails> things;
    world.describe_things(things);
    for (const ThingDetails& thing : things) {
        const auto instance = std::ranges::lower_bound(instances, thing.serial, {}, &InstanceState::serial);
        ASSERT_TRUE(instance != instances.end() && instance->serial == thing.serial);
        ASSERT_EQ(std::tuple(thing.x, thing.y), std::tuple((*instance)[Field::x], (*instance)[Field::y]));
        if (!is_a(thing.object, enemy_family) || (*instance)[Field::status] != dead_status) continue;
        ASSERT_EQ(thing.state, ThingState::dead) << name_of(thing.object);
    }
}

/// The engine finds the things near the view through another index than those of the whole level.
void expect_things_in_view(const World& world, std::vector<MovingThing> expected) {
    constexpr int margin = 2 * ground_cell_size;
    const WorldState state = world.state();
    std::erase_if(expected, [&](const MovingThing& thing) {
        const double x = thing.x - state[WorldField::view_x], y = thing.y - state[WorldField::view_y];
        return x < -margin || x > view_width + margin || y < -margin || y > view_height + margin;
    });
    std::vector<MovingThing> actual;
    world.things(actual, Within::view);
    const auto get_sorted_serials = [](const std::vector<MovingThing>& things) {
        return things | std::views::transform(&MovingThing::serial) | std::ranges::to<std::multiset>();
    };
    ASSERT_EQ(get_sorted_serials(actual), get_sorted_serials(expected));
}

/// Checks the observation accessors against `World::instances`, which `expect_instances` compares with the
/// recording.
void expect_observations(const World& world) {
    const std::vector<InstanceState> instances = world.instances();
    std::vector<MovingThing> entities;
    world.things(entities);
    for (const MovingThing& entity : entities) {
        const auto instance = std::ranges::lower_bound(instances, entity.serial, {}, &InstanceState::serial);
        ASSERT_TRUE(instance != instances.end() && instance->serial == entity.serial);
        ASSERT_TRUE(instance->object == entity.object && (*instance)[Field::x] == entity.x &&
                    (*instance)[Field::y] == entity.y);
        expect_motion(entity, *instance);
    }
    expect_things_in_view(world, entities);
    expect_details(world, instances);
    if (!instances.empty()) {
        ASSERT_EQ(world.instance(instances.back().serial), instances.back());
    }
    if (!instances.empty() && world.player().serial != 0) {
        ASSERT_EQ(world.instance(world.player().serial), world.player());
    }
    ASSERT_EQ(world.has(LevelFeature::dark), world.run().dark);
    std::vector<InstanceState> bricks;
    world.instances_of(parse_object_name("oBrick"), bricks);
    const Terrain terrain = world.terrain();
    for (const InstanceState& brick : bricks) {
        const int column = static_cast<int>(brick[Field::x]) / ground_cell_size;
        const int row = static_cast<int>(brick[Field::y]) / ground_cell_size;
        ASSERT_TRUE(!terrain.contains(column, row) || terrain.at(column, row).has(Ground::solid));
    }
}

void replay_golden(const std::filesystem::path& file) {
    const Scenario scenario = read_scenario(file);
    TraceReader reader(get_golden_path(file));
    Replay golden(reader);
    ASSERT_TRUE(golden.advance());
    World world = make_resumed_world(scenario), scratch_world = world;
    DrawLog rng_log;
    const InputTimeline timeline(scenario);
    for (int step = 0; step < scenario.step_count; ++step) {
        const std::uint32_t rng_before = get_recorded_rng(golden.get_state());
        ASSERT_TRUE(golden.advance());
        SCOPED_TRACE(format_step(golden.get_step()));
        timeline.play_step(world, step, &rng_log);
        if (world.over()) return;  // A trace omits the state of the step that ends play.
        ASSERT_EQ(advance_rng(rng_before, rng_log), get_recorded_rng(golden.get_state()));
        if (golden.get_step() % snapshot_interval_steps != 0 && golden.get_step() != scenario.step_count - 1)
            continue;
        round_trip_snapshots(world, scratch_world);
        expect_instances(world, golden.get_state());
        expect_observations(world);
        if (::testing::Test::HasFailure()) return;
    }
}

/// `verify` compares the default mode with the golden, so equal hashes extend that to the other mode.
void compare_sleep_modes(const std::filesystem::path& file) {
    const Scenario scenario = read_scenario(file);
    World sleeping = make_world(scenario), awake = sleeping;
    awake.set_sleep_enabled(false);
    const InputTimeline timeline(scenario);
    for (int step = 0; step < scenario.step_count && !awake.over(); ++step) {
        timeline.play_step(sleeping, step);
        timeline.play_step(awake, step);
        ASSERT_EQ(sleeping.state(), awake.state()) << "step " << step;
        if (step % snapshot_interval_steps != 0 && step != scenario.step_count - 1) continue;
        ASSERT_EQ(sleeping.hash(), awake.hash()) << "step " << step;
    }
}

TEST(Goldens, MatchWithSleepDisabled) {
    for (const std::filesystem::path& file :
         find_scenarios(std::vector{get_bundled_directory() / "scenarios"})) {
        SCOPED_TRACE(get_scenario_name(file));
        compare_sleep_modes(file);
    }
}

TEST(Goldens, MatchAcrossSnapshotsAndAllAccessors) {
    for (const std::filesystem::path& file :
         find_scenarios(std::vector{get_bundled_directory() / "scenarios"})) {
        SCOPED_TRACE(get_scenario_name(file));
        replay_golden(file);
        if (HasFailure()) return;
    }
}

}  // namespace
}  // namespace plumbline
