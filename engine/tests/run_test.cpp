// Room transitions, and the end of a run.
#include "test_level.hpp"

namespace plumbline {
namespace {

/// Taps attack until the outcome changes.
StepOutcome dismiss_screen(World& world) {
    const StepOutcome before = world.outcome();
    for (int step = 0; step < 200 && world.outcome() == before && !world.over(); ++step) {
        world.step(step % 2 == 0 ? Buttons{attack} : Buttons{});
    }
    return world.outcome();
}

void enter_exit(World& world) {
    for (int step = 0; step < 200 && world.step({up}) == StepOutcome::playing; ++step) {
    }
}

/// A generated level, with the player at its exit.
World make_world_at_exit(int level) {
    plumbline::Setup setup{.seed = 2, .life = 20};
    std::vector<InstanceState> exits;
    World::generated({.level = level}, Layouts{}, setup)
        .instances_of(make_placement("oExit", 0, 0).object, exits);
    setup.player = {exits.at(0)[x] + 8, exits.at(0)[y] + 8};
    return World::generated({.level = level}, Layouts{}, setup);
}

TEST(Run, LeavesACustomLevelByItsExit) {
    TestLevel level{{"@X", "11"}};
    level.hold_until({right}, [&] { return level.get_player_field(x) > 34; });
    enter_exit(level.world);
    EXPECT_EQ(level.world.outcome(), StepOutcome::between_levels);
    EXPECT_THAT(level.world.instances(), testing::IsEmpty());
    EXPECT_EQ(dismiss_screen(level.world), StepOutcome::left);
    EXPECT_TRUE(level.world.over());
}

TEST(Run, ContinuesAfterDeathUntilScoreIsDismissed) {
    TestLevel level{{"1@1", "1l1", "111"}};
    level.hold_until({}, [&] { return level.world.outcome() == StepOutcome::dead; });
    EXPECT_FALSE(level.wait_steps(100).world.over());
    EXPECT_EQ(dismiss_screen(level.world), StepOutcome::dead);
    EXPECT_TRUE(level.world.over());
    const std::uint64_t ended = level.world.hash();
    EXPECT_EQ(level.hold_buttons({jump}, 5).world.hash(), ended);
}

TEST(Run, AdvancesThroughLevelsWithIncreasingSerials) {
    for (int level = 1; level < 16; ++level) {
        World world = make_world_at_exit(level);
        const Serial last = world.instances().back().serial;
        enter_exit(world);
        ASSERT_EQ(world.outcome(), StepOutcome::between_levels) << level;
        World saved = World::load(world.save());
        EXPECT_EQ(dismiss_screen(world), StepOutcome::playing);
        EXPECT_EQ(world.run().level, level + 1);
        EXPECT_GT(world.instances().front().serial, last);
        dismiss_screen(saved);
        EXPECT_EQ(saved.hash(), world.hash());
    }
}

}  // namespace
}  // namespace plumbline
