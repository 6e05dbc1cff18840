#include "env/batch.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <set>
#include <stdexcept>

#include "env/actions.hpp"
#include "test_environment.hpp"

namespace plumbline::env {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Actions, DecodesIndicesAndButtonFlags) {
    using enum Button;
    EXPECT_THAT(decode_actions(std::array<std::int64_t, 2>{1, 15}, 2),
                ElementsAre(Buttons{left, run}, Buttons{pay}));
    EXPECT_THAT(decode_actions(std::array<std::int64_t, 11>{0, 1, 0, 0, 1}, 1),
                ElementsAre(Buttons{right, jump}));
}

TEST(Actions, RejectsInvalidValuesAndSizes) {
    using Actions = std::vector<std::int64_t>;
    for (const Actions& actions : {Actions{16}, Actions{-1}, Actions(2), Actions(11, 2)})
        EXPECT_THROW(decode_actions(actions, 1), std::invalid_argument);
}

TEST(Episode, ExitTerminatesWithRewardOne) {
    TestEnvironment environment(make_config(R"("level":["@X","11"],"player":{"x":40,"y":24})"));
    const StepResult result = environment.step_until_done(up_action);
    EXPECT_TRUE(result.terminated);
    EXPECT_EQ(result.outcome, StepOutcome::between_levels);
    EXPECT_THAT(result.reward_components, ElementsAre(1, 0, 0, 0));
}

TEST(Episode, DeathTerminatesWithRewardMinusOne) {
    TestEnvironment environment(make_config(R"("level":["@","l"])"));
    const StepResult result = environment.step_until_done(idle_action);
    EXPECT_TRUE(result.terminated);
    EXPECT_EQ(result.reward_components[1], -1);
}

TEST(Episode, RewardsMoneyAndDepthGained) {
    TestEnvironment environment(
        make_config(R"("level":["@","0","0","1"],"place":[{"object":"oGoldBar","x":24,"y":60}])"));
    const double initial_y = environment.get_world().player()[Field::y];
    double money_reward_sum = 0, depth_reward_sum = 0;
    for (int index = 0; index < 60; ++index) {
        const StepResult& result = environment.step(idle_action);
        money_reward_sum += result.reward_components[2];
        depth_reward_sum += result.reward_components[3];
    }
    EXPECT_NEAR(money_reward_sum, 0.01 * environment.get_world().state()[WorldField::money] / 1000, 1e-12);
    EXPECT_GT(money_reward_sum, 0);
    EXPECT_NEAR(depth_reward_sum, 0.01 * (environment.get_world().player()[Field::y] - initial_y) / 16,
                1e-12);
    EXPECT_GT(depth_reward_sum, 0);
}

TEST(Episode, WholeRunSkipsTheLevelTransition) {
    EpisodeConfig config = make_config_at_exit();
    config.whole_run = true;
    TestEnvironment environment(config);
    const StepResult result = environment.step_until_done(up_action, 60);
    EXPECT_EQ(result.outcome, StepOutcome::playing);
    EXPECT_EQ(result.level, 2);
}

TEST(Episode, ExportedScenarioReplaysToTheSameWorld) {
    EpisodeConfig config = make_generated_config({6});
    config.frame_skip = 3;
    TestEnvironment environment(config);
    environment.step_until_done(right_action, 20);
    const Scenario scenario = environment.get_episode().to_scenario(config);
    EXPECT_GT(scenario.step_count, 0);
    EXPECT_EQ(play_scenario(scenario).hash(), environment.get_world().hash());
}

TEST(Batch, SamplesOnlyConfiguredLevelsAndSeeds) {
    const TestEnvironment environment(make_generated_config({2, 9}, {100, 101}), {.episode_count = 24});
    std::set<std::pair<int, int>> samples;
    for (const StepResult& result : environment.results) samples.emplace(result.level, result.seed);
    EXPECT_EQ(samples, (std::set<std::pair<int, int>>{{2, 100}, {2, 101}, {9, 100}, {9, 101}}));
}

TEST(Batch, AutoResetsOnTheStepAfterTruncation) {
    EpisodeConfig config = make_config(R"("level":["@00","111"])");
    config.max_episode_steps = 2;
    TestEnvironment environment(config, {.autoreset_mode = AutoresetMode::next_step});
    const std::uint64_t initial_hash = environment.get_world().hash();
    EXPECT_FALSE(environment.step(right_action).truncated);
    EXPECT_TRUE(environment.step(right_action).truncated);
    EXPECT_FALSE(environment.step(right_action).truncated);
    EXPECT_EQ(environment.get_world().hash(), initial_hash);
}

TEST(Batch, AutoResetsOnTheLastStepAndKeepsItsOutputs) {
    EpisodeConfig config = make_config(R"("level":["@","l"])");
    TestEnvironment actual(config, {.autoreset_mode = AutoresetMode::same_step}), expected(config);
    const TestArrays initial_observations = actual.observations;
    const StepResult result = actual.step_until_done(idle_action);
    EXPECT_EQ(result.reward, expected.step_until_done(idle_action).reward);
    EXPECT_TRUE(result.terminated && result.was_reset);
    EXPECT_EQ(result.outcome, StepOutcome::playing);
    EXPECT_EQ(actual.results.at(1).outcome, StepOutcome::dead);
    EXPECT_EQ(actual.observations, initial_observations);
    EXPECT_EQ(actual.final_observations, expected.observations);
}

TEST(Batch, LeavesAnEndedEpisodeUnchangedWithoutAutoreset) {
    EpisodeConfig config = make_config(R"("level":["@00","111"])");
    config.max_episode_steps = 2;
    TestEnvironment environment(config);
    environment.step_until_done(right_action);
    const std::uint64_t final_hash = environment.get_world().hash();
    EXPECT_TRUE(environment.step(right_action).truncated);
    EXPECT_EQ(environment.get_world().hash(), final_hash);
}

TEST(Batch, ResultsAreIndependentOfThreadCount) {
    EpisodeConfig config = make_generated_config({1, 5, 9, 13, 16});
    config.max_episode_steps = 12;
    config.frame_skip = 2;
    for (const auto type : {ObservationType::grid, ObservationType::entities, ObservationType::grayscale}) {
        config.observation = {.type = type};
        TestEnvironment actual(config, {7, 3, AutoresetMode::next_step});
        TestEnvironment expected(config, {7, 1, AutoresetMode::next_step});
        for (std::int64_t index = 0; index < 32; ++index) {
            if (index == 28) actual.batch.stop_threads();
            actual.step(index / 2);
            expected.step(index / 2);
            ASSERT_TRUE(actual.observations == expected.observations);
            ASSERT_TRUE(std::ranges::equal(actual.results, expected.results, {}, &StepResult::reward,
                                           &StepResult::reward));
        }
        for (std::size_t index = 0; index < actual.batch.size(); ++index)
            EXPECT_EQ(actual.get_world(index).hash(), expected.get_world(index).hash());
    }
}

TEST(Batch, RestoresASnapshotIntoOneSlot) {
    const EpisodeConfig config = make_generated_config({1});
    TestEnvironment source(config), target(config, {.episode_count = 3});
    source.step_until_done(right_action, 10);
    const Episode snapshot = source.get_episode();
    const std::uint64_t other_hash = target.get_world(1).hash();
    target.reset({{}, {}, Batch::ResetRequest{.snapshot = &snapshot}});
    EXPECT_EQ(target.get_world(1).hash(), other_hash);
    for (int index = 0; index < 30; ++index) {
        target.step(right_action);
        ASSERT_EQ(target.results[2].reward, source.step(right_action).reward);
    }
    EXPECT_EQ(play_scenario(target.get_episode(2).to_scenario(config)).hash(), source.get_world().hash());
}

TEST(Episode, RefusesToExportUnknownInputs) {
    World world = World::generated({.level = 1}, Layouts{});
    world.step({Button::right});
    EXPECT_THAT([&] { Episode::from_world(world).to_scenario(make_generated_config({1})); },
                ThrowsMessage<std::runtime_error>(HasSubstr("restored world")));
}

TEST(Episode, RewardsMoneyOnTheStepOfThePickup) {
    TestEnvironment environment(
        make_config(R"("level":["@","0","0","1"],"place":[{"object":"oGoldBar","x":24,"y":60}])"));
    std::vector<InstanceState> bars;
    for (int index = 0; index < 60; ++index) {
        const double reward = environment.step(idle_action).reward_components[2];
        environment.get_world().instances_of(parse_object_name("oGoldBar"), bars);
        ASSERT_DOUBLE_EQ(reward, bars.empty() ? 0.005 : 0);
        if (bars.empty()) break;
    }
    EXPECT_TRUE(bars.empty());
    EXPECT_EQ(environment.get_world().state()[WorldField::money], 0);
}

TEST(Batch, RejectsConcurrentCalls) {
    TestEnvironment environment(make_config(R"("level":["@","1"])"));
    environment.batch.visit_slot(0, [&](const EpisodeConfig&, const Batch::Slot&) {
        auto second_call = std::async(std::launch::async, [&] { environment.step(idle_action); });
        EXPECT_THROW(second_call.get(), std::runtime_error);
    });
}

TEST(Batch, RejectsInvalidArgumentsByName) {
    const EpisodeConfig config = make_generated_config({1});
    EXPECT_THAT([&] { Batch(config, {.episode_count = 0}).size(); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("num_envs")));
    EXPECT_THAT([&] { Batch(config, {.thread_count = 0}).size(); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("threads")));
    TestEnvironment environment(config);
    EXPECT_THAT([&] { environment.batch.step(std::array{idle_action}, {}); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("buffers")));
}

}  // namespace
}  // namespace plumbline::env
