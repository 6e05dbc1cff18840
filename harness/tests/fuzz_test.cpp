#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <format>
#include <set>

#include "formats/import/scenario_file.hpp"
#include "formats/scenario/play.hpp"
#include "fuzz/campaign.hpp"
#include "fuzz/shrink.hpp"
#include "recorder/reports.hpp"
#include "support/catalogue_names.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"
#include "tests/project.hpp"

namespace plumbline::fuzz {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string get_sorted_tiles(const Scenario& scenario) {
    std::string tiles;
    for (const std::string& row : scenario.level) tiles += row;
    std::erase(tiles, '0');
    std::ranges::sort(tiles);
    return tiles;
}

std::set<char> collect_generated_tiles(ScenarioKind kind) {
    std::set<char> seen;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        for (const char tile : get_sorted_tiles(generate_random_scenario(kind, seed, {1}))) seen.insert(tile);
    }
    return seen;
}

std::set<char> make_tile_set(std::string_view tiles) { return {tiles.begin(), tiles.end()}; }

TEST(RandomScenario, UsesExactlyTheTileSetOfItsKind) {
    EXPECT_EQ(collect_generated_tiles(ScenarioKind::terrain), make_tile_set("@X12w|x)qvt"));
    EXPECT_EQ(collect_generated_tiles(ScenarioKind::jungle),
              make_tile_set("@XI124wlLPvt|x)qB&rjkbnsKhfFzAp{Mm^][$*5678cC.:RG\\"));
    std::set<char> every_tile;
    for (const TileInfo& tile : editor_tiles()) every_tile.insert(tile.symbol);
    EXPECT_EQ(collect_generated_tiles(ScenarioKind::tiles), every_tile);
}

TEST(RandomScenario, UsesOnlyAllowedTilesAndButtons) {
    std::set<char> tiles;
    std::set<Button> buttons;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Scenario scenario = generate_random_scenario(
            ScenarioKind::tiles, seed, {.tiles = "2nw", .buttons = {Button::left, Button::jump}});
        for (const char tile : get_sorted_tiles(scenario)) tiles.insert(tile);
        for (const Press& press : scenario.inputs) buttons.insert(press.button);
        EXPECT_TRUE(scenario.setup.place.empty() && !scenario.setup.cape);
    }
    EXPECT_EQ(tiles, make_tile_set("@2nw"));
    EXPECT_THAT(buttons, ElementsAre(Button::left, Button::jump));
}

TEST(RandomScenario, SolverUsesOnlyAllowedButtons) {
    using enum Button;
    const Scenario scenario = generate_random_scenario(
        ScenarioKind::runs, 0, {.step_count = 1, .buttons = {left, right, up, down, jump, attack}});
    for (const Press& press : scenario.inputs) EXPECT_LE(press.button, attack);
    EXPECT_GT(play_scenario(scenario).run().level, make_world(scenario).run().level);
}

TEST(RandomScenario, IsDeterministicPerSeedAndRoundTripsThroughJson) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Scenario scenario = generate_random_scenario(ScenarioKind::jungle, seed);
        EXPECT_EQ(format_canonical_scenario(parse_scenario(format_scenario(scenario), "a.json")),
                  format_canonical_scenario(generate_random_scenario(ScenarioKind::jungle, seed)));
        EXPECT_NE(format_canonical_scenario(scenario),
                  format_canonical_scenario(generate_random_scenario(ScenarioKind::jungle, seed + 1)));
    }
}

TEST(RandomScenario, PropagatesInterruptFromSolver) {
    const InterruptGuard guard;
    std::raise(SIGTERM);
    EXPECT_THROW(generate_random_scenario(ScenarioKind::runs, 0), Interrupted);
    clear_pending_interrupt();
}

TEST(RandomScenario, HeldKindHoldsAndThrowsEveryCreatureThatSurvivesAStun) {
    std::set<std::string_view> thrown_names;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const Scenario scenario = generate_random_scenario(ScenarioKind::held, seed, {.step_count = 40});
        World world = make_world(scenario);
        std::vector<InstanceState> instances;
        for (const Buttons buttons : make_button_timeline(perform_dry_run(scenario).scenario)) {
            const std::optional<Object> held = world.run().holding;
            world.step(buttons);
            if (!held || world.run().holding) continue;
            world.instances_of(*held, instances);
            if (std::ranges::any_of(instances,
                                    [](const auto& entry) { return std::abs(entry[Field::x_vel]) > 2; }))
                thrown_names.insert(name_of(*held));
        }
    }
    EXPECT_THAT(thrown_names, ::testing::IsSupersetOf({"oCaveman", "oDamsel", "oGiantSpider", "oHawkman",
                                                       "oManTrap", "oShopkeeper", "oVampire", "oYeti"}));
}

TEST(RandomScenario, LastStepKindBreaksABlockOnTheLastStepOfALevel) {
    constexpr int seed_count = 20;
    int timed_count = 0;
    for (std::uint64_t seed = 0; seed < seed_count; ++seed) {
        const Scenario scenario = generate_random_scenario(ScenarioKind::last_step, seed, {.step_count = 1});
        World world = make_world(scenario);
        // The screen between levels has no instances, so the count is from a run that stays in the level.
        World unexited_world = world;
        std::vector<InstanceState> solids;
        for (const Buttons buttons : make_button_timeline(scenario)) {
            const std::size_t previous_count = solids.size();
            unexited_world.step(buttons.has(Button::up) ? Buttons{} : buttons);
            unexited_world.instances_of(parse_object_name("oSolid"), solids);
            if (world.step(buttons) != StepOutcome::between_levels) continue;
            timed_count += static_cast<int>(solids.size() < previous_count);
            break;
        }
    }
    EXPECT_GE(timed_count, seed_count / 2);
}

TEST(RandomScenario, PlacedKindPlacesEveryObjectAndVisitsEveryArea) {
    std::set<std::string_view> placed_names, areas;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Scenario scenario = generate_random_scenario(ScenarioKind::placed, seed, {.step_count = 1});
        for (const Placement& placement : scenario.setup.place)
            placed_names.insert(name_of(placement.object));
        const std::optional<Generate>& level = scenario.generate;
        areas.insert(!level                ? "custom"
                     : level->city_of_gold ? "city_of_gold"
                                           : theme_keys.at(static_cast<std::size_t>(level->theme())));
    }
    for (std::size_t index = 0; index < object_count(); ++index) {
        const auto object = static_cast<Object>(index);
        const bool placeable = support_for(object) == Support::modelled && name_of(object) != "oPlayer1";
        EXPECT_EQ(placed_names.contains(name_of(object)), placeable) << name_of(object);
    }
    EXPECT_THAT(areas,
                ElementsAre("city_of_gold", "custom", "ice_caves", "jungle", "mines", "olmec", "temple"));
}

TEST(SeedRange, ParsesClosedOpenAndSingleSeedRanges) {
    EXPECT_EQ(parse_seed_range("10..19").size(), 10U);
    EXPECT_EQ(parse_seed_range("7").size(), 1U);
    EXPECT_EQ(parse_seed_range("5..").last, SeedRange::max_seed);
    for (const char* invalid_range : {"", "..5", "9..1", "-1", "1..2..", "1-5", "99999999999999999999"}) {
        EXPECT_THAT(testing::capture_input_error([&] { parse_seed_range(invalid_range); }),
                    HasSubstr("write 0..999"))
            << invalid_range;
    }
}

TEST(DryRun, EndsTwentyStepsAfterDeath) {
    Scenario fall;
    fall.level = {"@"};
    fall.setup.life = 1;
    fall.step_count = 600;
    Scenario trimmed_scenario = perform_dry_run(fall).scenario;
    ASSERT_LT(trimmed_scenario.step_count, 200);
    trimmed_scenario.step_count -= 20;
    EXPECT_EQ(play_scenario(trimmed_scenario).player()[Field::dead], 1);
    trimmed_scenario.step_count -= 1;
    EXPECT_EQ(play_scenario(trimmed_scenario).player()[Field::dead], 0);
}

TEST(NoveltyScorer, ScoresUnseenFeaturesHigher) {
    const std::vector<Feature> common{1, 2, 3}, rare{4};
    NoveltyScorer novelty;
    EXPECT_GT(novelty.compute_score(common), novelty.compute_score(rare));
    novelty.record_features(common);
    EXPECT_LT(novelty.compute_score(common), novelty.compute_score(rare));
}

TEST(Shrink, ProducesMinimalReproduction) {
    Scenario scenario = generate_random_scenario(ScenarioKind::terrain, 1);
    scenario.level[2][3] = '&';
    scenario.inputs.push_back({300, Button::pay, 1});
    const auto reproduce_with_web_and_pay = [](const Scenario& candidate) -> std::optional<int> {
        const auto pay = std::ranges::find(candidate.inputs, Button::pay, &Press::button);
        if (pay == candidate.inputs.end() || !get_sorted_tiles(candidate).contains('&')) return std::nullopt;
        return pay->step + 1;
    };
    const Scenario shrunk_scenario =
        shrink_scenario(scenario, reproduce_with_web_and_pay, std::chrono::steady_clock::time_point::max());
    EXPECT_EQ(get_sorted_tiles(shrunk_scenario), "&@");
    EXPECT_EQ(shrunk_scenario.inputs.size(), 1U);
    EXPECT_LE(shrunk_scenario.step_count, 4);
}

/// The engine replaces the original game in these tests. All output goes to a temporary directory.
class Campaign : public ::testing::Test {
protected:
    FuzzStatistics run_with_recorder(const OriginalTarget::RecordFunction& recording) {
        return run_campaign(options, OriginalTarget(recording),
                            [&](const Failure& entry) { failures.push_back(entry); });
    }

    static Deltas record_on_engine(const Scenario& scenario) { return perform_dry_run(scenario).deltas; }

    const TemporaryDirectory directory;
    CampaignOptions options{.scenario_space = {{0, 11}, {ScenarioKind::terrain}, {100}},
                            .batch_size = 3,
                            .job_count = 2,
                            .failure_directory = directory / "found"};
    std::vector<Failure> failures;
};

TEST_F(Campaign, ComparesDrawCallsOnRequest) {
    const auto record_with_extra_call = [](const Scenario& scenario) {
        Deltas recording = record_on_engine(scenario);
        if (auto& calls = recording.back().draw_calls) calls->push_back({DrawCallType::clear});
        return recording;
    };
    options.scenario_space.seeds = {0, 0};
    options.shrink_timeout = {};
    EXPECT_EQ(run_with_recorder(record_with_extra_call).get_failure_count(), 0);
    options.compares_draw_calls = true;
    EXPECT_EQ(run_with_recorder(record_on_engine).get_failure_count(), 0);
    EXPECT_EQ(run_with_recorder(record_with_extra_call).differing.at("draw_calls"), 1);
    EXPECT_TRUE(failures.at(0).scenario.has_draw_calls);
}

TEST_F(Campaign, RecordsOneCandidatePerBatchAndSavesVerifiableGoldens) {
    options.keep_directory = directory / "kept";
    const FuzzStatistics fuzz_statistics = run_with_recorder(record_on_engine);
    EXPECT_EQ(fuzz_statistics.seed_count, 12U);
    EXPECT_EQ(fuzz_statistics.totals.scenario_count, 4);
    EXPECT_EQ(fuzz_statistics.get_failure_count(), 0);
    EXPECT_FALSE(exists(options.failure_directory));
    EXPECT_EQ(testing::run_plumbline({"verify", (directory / "kept/scenarios").string()}).status, 0);
}

TEST_F(Campaign, ShrinksAndSavesADifference) {
    options.max_failures = options.job_count = 1;
    const FuzzStatistics fuzz_statistics = run_with_recorder([](const Scenario& scenario) {
        Deltas deltas = record_on_engine(scenario);
        if (get_sorted_tiles(scenario).contains('w')) deltas[0].world.back().value = 1;
        return deltas;
    });
    EXPECT_THAT(fuzz_statistics.differing, ElementsAre(::testing::Pair("money", 1)));
    EXPECT_TRUE(failures.at(0).is_shrunk);
    EXPECT_EQ(get_sorted_tiles(read_scenario(
                  *std::filesystem::directory_iterator(options.failure_directory / "scenarios"))),
              "@w");
    EXPECT_EQ(testing::run_plumbline({"verify", (options.failure_directory / "scenarios").string()}).status,
              1);
}

TEST_F(Campaign, CountsTargetErrorAsFailure) {
    const FuzzStatistics fuzz_statistics =
        run_with_recorder([](const Scenario&) -> Deltas { throw GameError("the game raised a GML error"); });
    EXPECT_EQ(fuzz_statistics.get_failure_count(), 4);
    EXPECT_THAT(fuzz_statistics.format_summary(), HasSubstr("4  the game raised a GML error"));
}

TEST_F(Campaign, StopsAtStepLimit) {
    options.scenario_space.seeds = {};
    options.step_limit = 500;
    EXPECT_THAT(run_with_recorder(record_on_engine).totals.step_count,
                ::testing::AllOf(::testing::Ge(500), ::testing::Lt(700)));
}

TEST(PortTarget, ExportsWithConfiguredGamePath) {
    DryRun game_rooms_run;
    game_rooms_run.scenario.generate.emplace();
    const PortTarget port({"'" PLUMBLINE_FAKE_PORT "' {export} {trace}", 60}, {}, {"absent.exe"});
    EXPECT_THAT(testing::capture_input_error([&] { port.compare_with_engine(game_rooms_run, {}); }),
                HasSubstr("absent.exe"));
}

TEST(FuzzCommand, WritesScenariosWithoutTheGame) {
    const TemporaryDirectory directory;
    ASSERT_EQ(testing::run_plumbline({"fuzz", "--kind", "terrain,jungle", "--seeds", "3..4", "--write",
                                      directory.get_path().string()})
                  .status,
              0);
    EXPECT_EQ(read_scenario(directory / "terrain-4.json").level,
              generate_random_scenario(ScenarioKind::terrain, 4).level);
    EXPECT_TRUE(exists(directory / "jungle-3.json"));
}

class PortFuzzing : public testing::Project {
protected:
    /// Fuzzes a fake port: the engine, with its trace edited by `edit_command`.
    testing::ProcessResult run_fuzz(std::string_view edit_command, std::vector<std::string> arguments) const {
        const std::string engine = make_port_command(std::format("play; {}write", edit_command));
        arguments.insert(arguments.begin(),
                         {"fuzz", "--engine", engine, "--kind", "terrain", "--seeds", "0", "--length", "5"});
        return run_in_project(arguments);
    }
};

TEST_F(PortFuzzing, RejectsUnknownNamesAndAcceptsAbsentObjects) {
    EXPECT_THAT(run_fuzz("", {"--field", "x,yVell"}),
                testing::ExitsWith(2, testing::StderrContains(R"(did you mean "yVel")")));
    EXPECT_THAT(run_fuzz("", {"--object", "oPlayer1,oBatt"}),
                testing::ExitsWith(2, testing::StderrContains(R"(did you mean "oBat")")));
    EXPECT_THAT(run_fuzz("", {"--object", "oPlayer1,oBat", "--field", "x,rng", "--ignore-object", "Mine"}),
                testing::ExitsWith(0, testing::StdoutContains("1  exact")));
}

TEST_F(PortFuzzing, FailsWhenPortLacksSelectedField) {
    EXPECT_THAT(run_fuzz(R"(replace Vel" Speed"; )", {"--shared-fields", "--field", "x,*Vel"}),
                testing::ExitsWith(2, testing::StderrContains("only one side has")));
}

}  // namespace
}  // namespace plumbline::fuzz
