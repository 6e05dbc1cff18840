// The guarantees of the public interface.
#include <map>
#include <random>
#include <set>

#include "gm/random.hpp"
#include "test_level.hpp"

namespace plumbline {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<std::string> crowded_level{"2222222222222222222222222222222222222222",  //
                                             "200b000000)x)000v0000s0000000000b0000002",  //
                                             "2000000000q|q000m00000000000000000000002",  //
                                             "20@0rj0c00f|0h00v0z000B00M00A0^0]0n00K02",  //
                                             "22222222222222wwpw22222222ll222222222222",  //
                                             "22222222222222wwww2222222222222222222222",  //
                                             "2222222222222222222222222222222222222222"};

/// Plays buttons that change every few steps, and never press attack, which could dismiss the game-over
/// screen.
template <class AfterStep>
void play_random_inputs(World& world, unsigned seed, int steps, AfterStep after_step) {
    std::mt19937 generator{seed};
    Buttons buttons{right};
    while (steps-- > 0) {
        const auto button = static_cast<Button>(generator() % 10);
        if (button != attack) buttons.set(button, generator() % 3 == 0 || button == right);
        world.step(buttons);
        after_step(buttons);
    }
}

TEST(World, ACopyContinuesIdenticallyToItsSource) {
    World source = World::custom(crowded_level, {.seed = 5, .life = 99, .bombs = 30, .ropes = 30});
    play_random_inputs(source, 1, 150, [](Buttons) {});
    World copy = source;
    World assigned = TestLevel{{"@"}}.world;
    assigned = source;
    play_random_inputs(source, 2, 300, [&](Buttons buttons) {
        for (World* other : {&copy, &assigned}) {
            other->step(buttons);
            ASSERT_EQ(other->state(), source.state());
            ASSERT_EQ(other->instances(), source.instances());
        }
    });
}

TEST(World, SteppingCopyDoesNotModifySource) {
    const World source = World::custom(crowded_level, {.life = 99});
    const std::vector<InstanceState> before = source.instances();
    World copy = source;
    play_random_inputs(copy, 3, 200, [](Buttons) {});
    EXPECT_EQ(source.instances(), before);
    EXPECT_NE(copy.instances(), before);
}

TEST(World, AccumulatedChangesEqualFullState) {
    World world = World::custom(crowded_level, {.seed = 9, .life = 99, .bombs = 30, .ropes = 30});
    std::map<Serial, InstanceState> states_by_serial;
    for (const InstanceState& instance : world.instances()) states_by_serial[instance.serial] = instance;
    StepChanges changes;
    play_random_inputs(world, 4, 400, [&](Buttons) {
        world.last_changes(changes);
        for (const InstanceState& instance : changes.touched) states_by_serial[instance.serial] = instance;
        for (const Serial serial : changes.removed) states_by_serial.erase(serial);
        const std::vector<InstanceState> all_instances = world.instances();
        ASSERT_EQ(states_by_serial.size(), all_instances.size());
        for (const InstanceState& instance : all_instances)
            ASSERT_EQ(states_by_serial[instance.serial], instance);
    });
}

TEST(World, SerialLookupFailsAfterRemoval) {
    TestLevel level{{"0@0$", "1111"}};
    const Serial gold = level.get_first_instance("oGoldBar").serial;
    EXPECT_TRUE(level.world.instance(gold));
    level.hold_buttons({right}, 20);
    EXPECT_FALSE(level.world.instance(gold));
}

TEST(World, RejectsOversizedLevelsAndUnknownTiles) {
    EXPECT_THROW(TestLevel({std::string(41, '0')}), std::invalid_argument);
    EXPECT_THROW(TestLevel(std::vector<std::string>(33, "0")), std::invalid_argument);
    EXPECT_THROW(TestLevel({"@Z"}), std::invalid_argument);
}

TEST(World, ReportsEachEquipmentFlagAtItsTableIndex) {
    for (std::size_t index = 0; index < equipment_table.size(); ++index) {
        plumbline::Setup setup;
        setup.*equipment_table[index].worn = true;
        EXPECT_EQ(TestLevel({"@"}, setup).world.run().equipment, 1U << index) << equipment_table[index].name;
    }
}

TEST(World, ThrowsWhenCapacityIsExceeded) {
    const plumbline::Setup oversized_setup{.place = std::vector(10'000, make_placement("oJaws", 600, 500))};
    EXPECT_THAT([&] { TestLevel({"@"}, oversized_setup).wait_steps(1); },
                ThrowsMessage<Unmodelled>(HasSubstr("capacity")));
}

TEST(Hash, MatchesForEqualWorldsAndDiffersBetweenSteps) {
    World world = World::custom(crowded_level, {.seed = 3, .life = 99});
    World duplicate = World::custom(crowded_level, {.seed = 3, .life = 99});
    std::set<std::uint64_t> seen;
    play_random_inputs(world, 5, 200, [&](Buttons buttons) {
        duplicate.step(buttons);
        ASSERT_EQ(duplicate.hash(), world.hash());
        ASSERT_TRUE(seen.insert(world.hash()).second);
    });
    world.step({left});
    duplicate.step({right});
    EXPECT_NE(duplicate.hash(), world.hash());
}

TEST(Hash, WorldsWithEqualHashesStayEqual) {
    // Each sequence of four inputs, and then a pause. Many converge, since a press of `pay` changes nothing.
    const std::array<Buttons, 4> choices{Buttons{}, {pay}, {attack}, {left}};
    const World start = World::custom(crowded_level, {.seed = 3, .life = 99});
    std::map<std::uint64_t, World> first_by_hash;
    int pair_count = 0;
    for (unsigned sequence = 0; sequence < 256; ++sequence) {
        World world = start;
        for (unsigned index = 0; index < 4; ++index) world.step(choices.at(sequence >> 2 * index & 3U));
        for (int step = 0; step < 3; ++step) world.step();
        const auto [entry, is_new] = first_by_hash.emplace(world.hash(), world);
        if (is_new) continue;
        ++pair_count;
        World other = entry->second;
        play_random_inputs(world, sequence, 40, [&](Buttons buttons) { other.step(buttons); });
        ASSERT_EQ(other.instances(), world.instances());
        ASSERT_EQ(other.state(), world.state());
        ASSERT_EQ(other.hash(), world.hash());
    }
    EXPECT_GT(pair_count, 100);
    EXPECT_GT(first_by_hash.size(), 10);
}

TEST(Hash, CoversTheLayoutsOfLaterLevels) {
    Layouts modified;
    modified.set(Theme::temple, LayoutSlot::side, {std::string(80, '0')});
    const World first = World::generated({.level = 1}, Layouts{});
    const World second = World::generated({.level = 1}, modified);
    ASSERT_EQ(first.instances(), second.instances());
    EXPECT_NE(first.hash(), second.hash());
}

TEST(Saving, ALoadedWorldContinuesIdentically) {
    World source = World::generated({.level = 6}, Layouts{}, {.seed = 4, .life = 99, .bombs = 30});
    play_random_inputs(source, 6, 150, [](Buttons) {});
    World loaded = World::load(source.save());
    play_random_inputs(source, 7, 300, [&](Buttons buttons) {
        loaded.step(buttons);
        ASSERT_EQ(loaded.hash(), source.hash());
    });
    EXPECT_EQ(loaded.instances(), source.instances());
    EXPECT_EQ(loaded.save(), source.save());
}

TEST(Saving, RejectsForeignTruncatedOrCorruptBytes) {
    const auto make_loader = [](std::span<const std::byte> bytes) { return [=] { World::load(bytes); }; };
    std::vector<std::byte> saved = World::custom(crowded_level).save();
    EXPECT_THAT(make_loader({}), ThrowsMessage<std::invalid_argument>(HasSubstr("not a saved world")));
    for (std::size_t size = 0; size < saved.size(); size += size < 200 ? 1 : 997) {
        EXPECT_THROW(World::load(std::span{saved}.first(size)), std::invalid_argument) << size;
    }
    saved[saved.size() / 2] ^= std::byte{1};
    EXPECT_THAT(make_loader(saved), ThrowsMessage<std::invalid_argument>(HasSubstr("damaged")));
    saved[20] ^= std::byte{1};
    EXPECT_THAT(make_loader(saved), ThrowsMessage<std::invalid_argument>(HasSubstr("another build")));
}

TEST(RngLog, CountsEveryCallWithoutChangingState) {
    DrawLog draws;
    World logged = World::custom(crowded_level, {.seed = 8, .life = 99, .bombs = 30}, &draws);
    World unlogged = World::custom(crowded_level, {.seed = 8, .life = 99, .bombs = 30});
    gm::Random counted{8};
    const auto expect_all_counted = [&] {
        for (const DrawRun& run : draws) counted.skip_calls(run.count);
        ASSERT_EQ(counted.get_state(), unlogged.state()[WorldField::rng]);
    };
    expect_all_counted();
    play_random_inputs(unlogged, 9, 300, [&](Buttons buttons) {
        logged.step(buttons, draws);
        expect_all_counted();
    });
    EXPECT_EQ(logged.hash(), unlogged.hash());
}

TEST(Observations, TerrainReportsCellsAndUpdatesAfterExplosion) {
    TestLevel level{{"0@0L0X", "1111w1", "111111"}, {.life = 99}};
    const auto cell = [&](int column, int row) { return level.world.terrain().at(column + 1, row + 1); };
    EXPECT_EQ(cell(0, 0), GroundCell{});
    EXPECT_TRUE(cell(3, 0).has(Ground::ladder));
    EXPECT_TRUE(cell(5, 0).has(Ground::exit));
    EXPECT_TRUE(cell(4, 1).has(Ground::water));
    EXPECT_TRUE(cell(1, 1).has(Ground::solid));
    level.wait_steps(2).hold_buttons({down}, 2).hold_buttons({down, bomb}).wait_steps(140);
    EXPECT_FALSE(cell(1, 1).has(Ground::solid));
}

TEST(Observations, MovingThingsAreActiveNonTerrainInstances) {
    TestLevel level{{"0@0r0n" + std::string(32, '0') + "j", std::string(40, '1')}};
    std::vector<MovingThing> things;
    level.wait_steps(3).world.things(things);
    std::set<std::string_view> names;
    for (const MovingThing& thing : things) {
        names.insert(name_of(thing.object));
        EXPECT_EQ(thing.x, level.world.instance(thing.serial).value_or(InstanceState{})[x]);
    }
    EXPECT_THAT(names, testing::ElementsAre("oPlayer1", "oRock", "oSnake"));
}

TEST(Observations, FamilyQueryIncludesInactiveInstances) {
    TestLevel level{{"0@0r" + std::string(34, '0') + "j", std::string(40, '1')}};
    std::vector<InstanceState> found;
    level.world.instances_of(make_placement("oItem", 0, 0).object, found);
    EXPECT_THAT(found, testing::UnorderedElementsAre(level.get_first_instance("oRock"),
                                                     level.get_first_instance("oJar")));
}

TEST(Activation, DistantInstanceIsInactiveUntilPlayerApproaches) {
    TestLevel level{{"@" + std::string(37, '0') + "r", std::string(40, '1')}};
    EXPECT_EQ(level.get_first_instance("oRock")[active], 0);
    level.hold_until({right}, [&] { return level.get_first_instance("oRock")[active] == 1; });
    // Because of a quirk, the player's activation region extends to twice the player's x, and reaches the
    // rock before the view region does.
    EXPECT_NEAR(level.get_player_field(x), level.get_first_instance("oRock")[x] / 2, 8);
}

}  // namespace
}  // namespace plumbline
