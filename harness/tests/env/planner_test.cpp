#include "env/planner.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ranges>

#include "test_environment.hpp"

namespace plumbline::env {
namespace {

const search::SearchLimits test_limits{.step_limit = 3'000'000};

TEST(ActionSpace, QuantizesAMoveToWholeActions) {
    using enum Button;
    std::vector<Buttons> move{{left}, {left, jump}, {down, attack, right}};
    search::ActionSpace(discrete_actions, 2).quantize_move(move);
    EXPECT_THAT(move, ::testing::ElementsAre(Buttons{left, run, jump}, Buttons{left, run, jump},
                                             Buttons{down, attack}, Buttons{down, attack}));
}

TEST(Planner, PlanReplaysAcrossTheScreenBetweenLevels) {
    for (const auto& [type, frame_skip] : {std::pair(ActionType::discrete, 4), {ActionType::buttons, 3}}) {
        EpisodeConfig config = make_config_at_exit();
        config.whole_run = true;
        config.frame_skip = frame_skip;
        TestEnvironment environment(config);
        const ActionPlan plan = plan_actions(config, environment.get_episode(), type,
                                             {{"exit", "+oBomb", "+oRopeThrow"}}, test_limits)
                                    .value_or(ActionPlan{});
        for (const auto action :
             plan.actions | std::views::chunk(type == ActionType::discrete ? 1 : button_names.size()))
            environment.step(action);
        const World world = environment.get_world();
        EXPECT_EQ(world.hash(), plan.final_hash);
        EXPECT_EQ(world.run().level, 2);
        EXPECT_LT(world.state()[WorldField::ropes], 4);
    }
}

TEST(Planner, RejectsAGoalBeyondTheEndOfTheEpisode) {
    const EpisodeConfig config = make_config_at_exit();
    const Episode episode = TestEnvironment(config).get_episode();
    EXPECT_THAT(
        [&] { plan_actions(config, episode, ActionType::discrete, {{"exit", "+oBomb"}}, test_limits); },
        ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr("whole_run")));
}

TEST(Planner, ReturnsNothingIfTheEpisodeIsTruncatedFirst) {
    EpisodeConfig config = make_config_at_exit();
    config.max_episode_steps = 2;
    EXPECT_FALSE(plan_actions(config, TestEnvironment(config).get_episode(), ActionType::discrete, {{"exit"}},
                              test_limits));
}

}  // namespace
}  // namespace plumbline::env
