#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "env/entity_observation.hpp"
#include "env/grid_observation.hpp"
#include "formats/import/scenario_file.hpp"
#include "test_environment.hpp"

namespace plumbline::env {
namespace {

Grid observe_grid(const EpisodeConfig& config) {
    return TestEnvironment(config).observations.get_array<Grid>(0);
}

TEST(Observation, HidesBuriedTreasureUnlessSeeAll) {
    EpisodeConfig config = make_config(R"("level":["@","4"],"place":[{"object":"oDiamond","x":8,"y":24}])");
    const Grid grid = observe_grid(config);
    EXPECT_EQ(ground_class_names.at(grid.ground[1][0]), "solid");
    EXPECT_EQ(entity_class_names.at(grid.entities[1][0]), "none");
    config.observation.see_all = true;
    EXPECT_EQ(entity_class_names.at(observe_grid(config).entities[1][0]), "treasure");
}

TEST(Observation, SupportsLevel17) {
    TestEnvironment environment({read_scenario(PLUMBLINE_SOURCE_DIR "/scenarios/rules/exit-in-lair.json")});
    EXPECT_EQ(environment.step(idle_action).level, 17);
    const std::uint8_t player_class = find_class_index(entity_class_names, "player");
    EXPECT_TRUE(
        std::ranges::any_of(environment.observations.get_array<Grid>(0).entities,
                            [&](const auto& row) { return std::ranges::contains(row, player_class); }));
}

TEST(ObjectClassTable, SpecificRulesOverrideFamilyRules) {
    const auto get_class_name = [](std::string_view object) {
        return entity_class_names.at(
            ObjectClassTable::get_instance().get_traits(parse_object_name(object)).class_index);
    };
    EXPECT_EQ(get_class_name("oRock"), "item");
    EXPECT_EQ(get_class_name("oJar"), "container");
    EXPECT_EQ(get_class_name("oBat"), "enemy");
    EXPECT_EQ(get_class_name("oShopkeeper"), "shopkeeper");
    EXPECT_EQ(get_class_name("oBlood"), "none");
}

std::size_t find_name_index(const auto& names, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

/// An environment whose "entities" observation is read by name.
struct EntityEnvironment : TestEnvironment {
    explicit EntityEnvironment(const std::string& keys, bool see_all = false)
        : TestEnvironment(make_config(keys, {ObservationType::entities, see_all})) {}

    std::size_t find_row(std::string_view object) const {
        const auto objects = observations.get_array<EntityObjects>(1);
        const auto value = static_cast<std::int16_t>(parse_object_name(object));
        return static_cast<std::size_t>(std::ranges::find(objects, value) - objects.begin());
    }
    bool has_entity(std::string_view object) const { return find_row(object) < max_entity_count; }
    /// Returns a feature of the nearest instance of `object`.
    float get_feature(std::string_view object, std::string_view name) const {
        return observations.get_array<EntityRows>(0)
            .at(find_row(object))
            .at(find_name_index(list_entity_feature_names(), name));
    }
    float get_player_feature(std::string_view name) const {
        return observations.get_array<ScaledPlayerFeatures>(2).at(
            find_name_index(scaled_player_value_names, name));
    }
    /// `column` and `row` are relative to the player's cell.
    bool has_terrain(std::string_view name, int column, int row) const {
        return observations.get_array<TerrainPlanes>(3)
                   .at(find_name_index(list_terrain_plane_names(), name))
                   .at(window_row_count / 2 + row)
                   .at(window_column_count / 2 + column) != 0;
    }
};

TEST(EntityObservation, CentresTerrainOnThePlayerAndGivesTrapDirections) {
    const EntityEnvironment environment(R"("level":["00000","00@00","11111"],"place":[
        {"object":"oArrowTrapRight","x":16,"y":16},{"object":"oArrowTrapLeft","x":80,"y":16}])");
    EXPECT_TRUE(environment.has_terrain("solid", 0, 1));
    EXPECT_FALSE(environment.has_terrain("solid", 0, 0));
    EXPECT_TRUE(environment.has_terrain("arrow_trap_right", -2, -1));
    EXPECT_FALSE(environment.has_terrain("arrow_trap_left", -2, -1));
    EXPECT_TRUE(environment.has_terrain("arrow_trap_left", 2, -1));
    EXPECT_TRUE(environment.has_terrain("unseen", -10, 0));
    EXPECT_NEAR(environment.get_feature("oArrowTrapLeft", "x"), 0.2, 0.005);
    EXPECT_EQ(environment.get_feature("oArrowTrapLeft", "is_terrain"), 1);
}

TEST(EntityObservation, ListsThePlayerFirstAndThenByDistance) {
    const EntityEnvironment environment(R"("level":["@0000","11111"],"place":[
        {"object":"oJar","x":80,"y":24},{"object":"oRock","x":24,"y":24}])");
    EXPECT_EQ(environment.find_row("oPlayer1"), 0U);
    EXPECT_EQ(environment.find_row("oRock"), 1U);
    EXPECT_EQ(environment.find_row("oJar"), 2U);
    EXPECT_THAT(environment.observations.get_array<EntityRows>(0)[3], ::testing::Each(0));
}

TEST(EntityObservation, GivesTheVelocityOfAnArrow) {
    EntityEnvironment environment(
        R"("level":["@","0","0","0","1"],"place":[{"object":"oArrowTrapLeft","x":96,"y":48}])");
    for (int index = 0; index < 30 && !environment.has_entity("oArrow"); ++index)
        environment.step(idle_action);
    EXPECT_EQ(environment.get_feature("oArrow", "x_vel"), -1);
}

TEST(EntityObservation, TellsADeadCavemanFromALiveOne) {
    EntityEnvironment environment(
        R"("level":["@101","1101","1101","1101","1101","1111"],"place":[
        {"object":"oCaveman","x":48,"y":16},{"object":"oSpikes","x":48,"y":80}])");
    EXPECT_EQ(environment.get_feature("oCaveman", "dead"), 0);
    environment.step_until_done(idle_action, 50);
    EXPECT_EQ(environment.get_feature("oCaveman", "dead"), 1);
}

TEST(EntityObservation, CountsAFuseDownToTheExplosion) {
    EntityEnvironment environment(R"("level":["@01","111"],"life":99)");
    environment.step(idle_action);
    environment.step(dropped_bomb_action);
    int fuse_steps = static_cast<int>(std::lround(environment.get_feature("oBomb", "fuse") * 120));
    EXPECT_GT(fuse_steps, 100);
    for (; fuse_steps > 0; --fuse_steps) {
        ASSERT_FLOAT_EQ(environment.get_feature("oBomb", "fuse"), static_cast<float>(fuse_steps / 120.0));
        environment.step(idle_action);
    }
    EXPECT_FALSE(environment.has_entity("oBomb"));
    EXPECT_TRUE(environment.has_entity("oExplosion"));
}

TEST(EntityObservation, GivesThePriceOfShopStock) {
    const EntityEnvironment environment(
        R"("level":["@000","1111"],"place":[{"object":"oCompass","x":56,"y":24}])");
    EXPECT_FLOAT_EQ(environment.get_feature("oCompass", "price"), 3000.0F / 50'000);
}

TEST(EntityObservation, HidesBuriedThingsAndDoorsUnlessSeeAll) {
    const std::string keys =
        R"("level":["@","4"],"place":[{"object":"oDiamond","x":24,"y":40},{"object":"oXMarket","x":16,"y":32}])";
    for (const bool see_all : {false, true}) {
        const EntityEnvironment environment(keys, see_all);
        EXPECT_EQ(environment.has_entity("oDiamond"), see_all);
        EXPECT_EQ(environment.has_terrain("secret_door", 0, 1), see_all);
    }
}

TEST(EntityObservation, GivesTheTimerAndOnlyAnOwnedCompass) {
    EntityEnvironment without_compass(R"("generate":{"level":1},"rooms":{})");
    const EntityEnvironment with_compass(R"("generate":{"level":1},"rooms":{},"equipment":["compass"])");
    EXPECT_EQ(without_compass.get_player_feature("compass_y"), 0);
    EXPECT_EQ(with_compass.get_player_feature("compass_y"), 1);
    without_compass.step(idle_action);
    const float first_timer = without_compass.get_player_feature("timer");
    without_compass.step_until_done(idle_action, 50);
    EXPECT_NEAR(without_compass.get_player_feature("timer") - first_timer, 0.01, 1e-6);
}

}  // namespace
}  // namespace plumbline::env
