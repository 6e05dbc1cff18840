// Compares worlds in which idle instances sleep with worlds in which every instance stays awake.
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "plumbline/world.hpp"
#include "test_level.hpp"

namespace plumbline {
namespace {

/// Returns the message of the exception if the step stops the run.
std::string try_step(World& world, Buttons buttons) {
    try {
        world.step(buttons);
        return "";
    } catch (const Unmodelled& error) {
        return error.what();
    }
}

/// Plays random held buttons in both modes. The hash covers every member, the list order and the RNG.
void expect_same_results(World sleeping, unsigned seed, int step_count) {
    constexpr std::array<Buttons, 12> actions{{{left, run},
                                               {right, run},
                                               {left, run, jump},
                                               {right, run, jump},
                                               {down},
                                               {up},
                                               {attack},
                                               {down, attack},
                                               {rope},
                                               {bomb},
                                               {down, bomb},
                                               {}}};
    constexpr int hold_steps = 8;
    std::mt19937 generator{seed};
    World awake = sleeping;
    awake.set_sleep_enabled(false);
    Buttons buttons;
    for (int step = 0; step < step_count && !awake.over(); ++step) {
        if (step % hold_steps == 0) buttons = actions[generator() % actions.size()];
        const std::string stop_reason = try_step(awake, buttons);
        ASSERT_EQ(try_step(sleeping, buttons), stop_reason) << "seed " << seed << ", step " << step;
        if (!stop_reason.empty()) return;
        ASSERT_EQ(sleeping.state(), awake.state()) << "seed " << seed << ", step " << step;
        if (step % hold_steps != 0) continue;
        ASSERT_EQ(sleeping.hash(), awake.hash()) << "seed " << seed << ", step " << step;
    }
}

std::size_t count_touched(const World& world) {
    StepChanges changes;
    world.last_changes(changes);
    return changes.touched.size();
}

TEST(Sleep, ChangesNoResultInRandomPlay) {
    constexpr int level_count = 16;
    for (int seed = 0; seed < 2 * level_count; ++seed) {
        plumbline::Setup setup;
        setup.seed = seed;
        setup.life = setup.bombs = setup.ropes = 50;
        expect_same_results(World::generated({.level = 1 + seed % level_count}, Layouts{}, setup),
                            static_cast<unsigned>(seed), 400);
    }
}

TEST(Sleep, ChangesNoResultWithMoreSleepingInstancesThanOnePage) {
    std::vector<std::string> rows{"@" + std::string(39, '0')};
    rows.emplace_back(40, '1');
    plumbline::Setup setup;
    setup.life = setup.bombs = 50;
    for (int index = 0; index < 200; ++index)
        setup.place.push_back(make_placement(index % 2 == 0 ? "oRock" : "oGoldBar", 60 + 2 * index, 20));
    expect_same_results(World::custom(rows, setup), 1, 400);
}

TEST(Sleep, AStepOmitsAnItemAtRestUnlessSleepIsDisabled) {
    plumbline::Setup setup;
    setup.place = {make_placement("oRock", 72, 20), make_placement("oGoldBar", 88, 20)};
    TestLevel level{{"@0000000", "11111111"}, setup};
    EXPECT_EQ(count_touched(level.wait_steps(60).world), 1);
    level.world.set_sleep_enabled(false);
    EXPECT_EQ(count_touched(level.wait_steps(2).world), 3);
}

}  // namespace
}  // namespace plumbline
