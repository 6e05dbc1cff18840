// A recorded start produces the same trace as the generated level that it was captured from.
#include <gmock/gmock.h>

#include "formats/scenario/play.hpp"
#include "fuzz/dry_run.hpp"
#include "fuzz/random_scenario.hpp"

namespace plumbline {
namespace {

using fuzz::generate_random_scenario;
using fuzz::perform_dry_run;
using fuzz::ScenarioKind;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(RecordedStartPlayback, MatchesTheGeneratedLevelInEveryTheme) {
    for (ScenarioKind kind = ScenarioKind::generated; kind < ScenarioKind::runs;
         kind = static_cast<ScenarioKind>(static_cast<int>(kind) + 1)) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Scenario scenario = generate_random_scenario(kind, seed, {200});
            Scenario captured = scenario;
            captured.start = make_recorded_start(scenario);
            captured = parse_scenario(format_scenario(captured), "captured.json");
            EXPECT_EQ(make_world(captured).run(), make_world(scenario).run()) << scenario.origin;
            EXPECT_TRUE(perform_dry_run(captured).deltas == perform_dry_run(scenario).deltas)
                << scenario.origin;
        }
    }
}

TEST(RecordedStartPlayback, StopsAtAShopWithoutRoomPaths) {
    RecordedStart start = World::start_of({.level = 5, .black_market = true}, Layouts{});
    const auto shopkeeper =
        std::ranges::find(start.instances, object_named("oShopkeeper"), &RecordedInstance::object);
    const plumbline::Setup setup{.player =
                                     Point{shopkeeper->variables.at("x"), shopkeeper->variables.at("y")}};
    const auto play_steps = [&] {
        World world = World::recorded(start, setup);
        for (int step = 0; step < 5; ++step) world.step({});
    };
    EXPECT_NO_THROW(play_steps());
    std::erase_if(start.world,
                  [](const auto& variable) { return variable.first.starts_with("global.roomPath"); });
    EXPECT_THAT(play_steps, ThrowsMessage<Unmodelled>(HasSubstr("record the start again")));
}

}  // namespace
}  // namespace plumbline
