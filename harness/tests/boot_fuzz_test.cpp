#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "fuzz/campaign.hpp"
#include "fuzz/shrink.hpp"
#include "tests/helpers.hpp"

namespace plumbline::fuzz {
namespace {

std::set<std::string> collect_entered_rooms(ScenarioKind kind, std::uint64_t seed_count) {
    std::set<std::string> rooms;
    for (std::uint64_t seed = 0; seed < seed_count; ++seed) {
        for (const Delta& delta : perform_dry_run(generate_random_scenario(kind, seed, {40})).deltas) {
            if (delta.enters_room()) rooms.emplace(delta.get_entered_room().get_name().get_text());
        }
    }
    return rooms;
}

TEST(BootFuzzing, SteersToTheRoomsOfEachKind) {
    using ::testing::Contains;
    using ::testing::IsSupersetOf;
    using enum ScenarioKind;
    EXPECT_THAT(collect_entered_rooms(tutorial, 2), Contains("rTutorial"));
    EXPECT_THAT(collect_entered_rooms(shortcuts, 6), IsSupersetOf({"rLevel", "rLevel2"}));
    EXPECT_THAT(collect_entered_rooms(challenges, 12), IsSupersetOf({"rSun", "rMoon", "rStars"}));
    EXPECT_THAT(collect_entered_rooms(restarts, 2), IsSupersetOf({"rLevel", "rHighscores"}));
    EXPECT_THAT(collect_entered_rooms(load_menu, 2), Contains("rLoadLevel"));
    EXPECT_THAT(collect_entered_rooms(chains, 4), Contains("rTransition1"));
    EXPECT_THAT(collect_entered_rooms(credits, 3), Contains("rCredits1"));
}

TEST(BootFuzzing, WrittenScenarioKeepsItsHash) {
    for (const ScenarioKind kind : {ScenarioKind::pause, ScenarioKind::load_menu, ScenarioKind::chains}) {
        const Scenario scenario = perform_dry_run(generate_random_scenario(kind, 1, {300})).scenario;
        ASSERT_FALSE(scenario.events.empty());
        EXPECT_EQ(compute_scenario_hash(parse_scenario(format_scenario(scenario), "random.json")),
                  compute_scenario_hash(generate_random_scenario(kind, 1, {300})));
    }
}

TEST(BootFuzzing, ShrinkingRemovesEventsFilesAndSettings) {
    const Scenario scenario = generate_random_scenario(ScenarioKind::load_menu, 0, {200});
    const auto reproduce_with_click_and_file = [](const Scenario& candidate) -> std::optional<int> {
        const auto click = std::ranges::find_if(candidate.events, [](const TimedEvent& entry) {
            return entry.event.type == InputEvent::Type::press_mouse;
        });
        if (click == candidate.events.end() || !candidate.boot.value().files.contains("levels/b.lvl"))
            return std::nullopt;
        return click->step + 1;
    };
    const Scenario shrunk = shrink_scenario(scenario, reproduce_with_click_and_file,
                                            std::chrono::steady_clock::time_point::max());
    const Boot original = scenario.boot.value_or(Boot{});
    EXPECT_EQ(shrunk.boot, (Boot{.seed = original.seed, .files = {*original.files.find("levels/b.lvl")}}));
    EXPECT_EQ(shrunk.events.size(), 1U);
    EXPECT_TRUE(shrunk.inputs.empty());
}

TEST(BootFuzzing, CountsEachMatchedStepInTheRoomWhereItBegins) {
    const auto make_room_delta = [](std::string_view room) {
        Delta delta;
        delta.world.push_back({world_id, fields::room, Name(room)});
        return delta;
    };
    const Deltas run{make_room_delta("rIntro"), {}, make_room_delta("rTitle"), {}, {},
                     make_room_delta("rSun")};
    FuzzStatistics statistics;
    statistics.add_room_steps(run, 5);
    statistics.add_room_steps(run, 1);
    statistics.add_room_steps(std::span(run).subspan(1), 4);
    EXPECT_THAT(statistics.steps_by_room,
                ::testing::ElementsAre(::testing::Pair("rIntro", 3), ::testing::Pair("rTitle", 3)));
    EXPECT_THAT(statistics.format_summary(), ::testing::ContainsRegex("rTitle +3\n"));
}

TEST(BootFuzzing, KeptCampaignIsVerifiable) {
    const TemporaryDirectory directory;
    const CampaignOptions options{
        .scenario_space = {{0, 1}, {ScenarioKind::title, ScenarioKind::pause}, {100}},
        .batch_size = 1,
        .failure_directory = directory / "found",
        .keep_directory = directory / "kept"};
    const OriginalTarget target([](const Scenario& scenario) { return perform_dry_run(scenario).deltas; });
    EXPECT_EQ(run_campaign(options, target, [](const Failure&) {}).exact_count, 2);
    EXPECT_EQ(testing::run_plumbline({"verify", (directory / "kept/scenarios").string()}).status, 0);
}

}  // namespace
}  // namespace plumbline::fuzz
