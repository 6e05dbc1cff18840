#include <gmock/gmock.h>

#include <set>

#include "plumbline/world.hpp"
#include "tests/layout_helpers.hpp"

namespace plumbline {
namespace {

/// The Black Market's entrance is always in its first room, and its other rooms are left empty.
Layouts make_market_layouts(const std::string& rows) {
    Layouts layouts(Theme::market);
    for (const SlotInfo& slot : slots_of(Theme::market)) {
        if (slot.slot < LayoutSlot::door) layouts.set(slot.slot, {make_room_layout("")});
    }
    layouts.set(LayoutSlot::entrance_drop, {make_room_layout(rows)});
    return layouts;
}

int count_generated(std::string_view object, const Generate& level, const Layouts& layouts, int seed) {
    return static_cast<int>(std::ranges::count(World::generated(level, layouts, {.seed = seed}).instances(),
                                               object_named(object), &InstanceState::object));
}

std::set<int> collect_counts_over_seeds(std::string_view object, const Generate& level,
                                        const Layouts& layouts) {
    std::set<int> counts;
    for (int seed = 0; seed < 60; ++seed) counts.insert(count_generated(object, level, layouts, seed));
    return counts;
}

constexpr Generate market_level{.black_market = true};

TEST(Generation, DependsOnlyOnSeed) {
    const Layouts layouts(Theme::jungle);
    const auto start = [&](int seed) { return World::generated({}, layouts, {.seed = seed}).instances(); };
    EXPECT_TRUE(start(1) == start(1));
    EXPECT_FALSE(start(1) == start(2));
}

TEST(Generation, StartsThePlayerAtTheEntrance) {
    const World world = World::generated(market_level, make_market_layouts("0090000000"
                                                                           "0000000000"));
    EXPECT_EQ(world.player()[Field::x], 56);
    EXPECT_EQ(world.player()[Field::y], 120);
}

TEST(Generation, GrowsATreeFourToSixBlocksTall) {
    EXPECT_EQ(collect_counts_over_seeds("oTree", market_level, make_market_layouts("90000T0000")),
              (std::set{4, 5, 6}));
}

TEST(Generation, StopsATreeUnderASolidBesideIt) {
    const Layouts layouts = make_market_layouts(
        "0000001000"
        "0000000000"
        "0000000000"
        "90000T0000");
    EXPECT_EQ(collect_counts_over_seeds("oTree", market_level, layouts), std::set{2});
}

TEST(Generation, WrapsObstacleHorizontallyAndClipsItVertically) {
    Layouts layouts = make_market_layouts(
        "9000000060"
        "0000000000");
    layouts.set(LayoutSlot::air, {"GGGGG"
                                  "0GGGG"
                                  "GGGGG"});
    EXPECT_EQ(collect_counts_over_seeds("oLadderOrange", market_level, layouts), std::set{6});
}

TEST(Generation, CreatesOneEntranceAndOneExitPerLevelType) {
    for (const Generate& level :
         {Generate{}, Generate{.flooded = true}, market_level, Generate{.level = 14}}) {
        EXPECT_EQ(collect_counts_over_seeds("oEntrance", level, Layouts(level.theme())), std::set{1});
        EXPECT_EQ(collect_counts_over_seeds("oExit", level, Layouts(level.theme())), std::set{1});
    }
}

TEST(Generation, MakesALevelDarkOnlyIfAllowedAndNeverTheMarket) {
    const Layouts jungle(Theme::jungle), market(Theme::market);
    EXPECT_EQ(collect_counts_over_seeds("oFlareCrate", {.dark_allowed = true}, jungle), (std::set{0, 1}));
    EXPECT_EQ(collect_counts_over_seeds("oFlareCrate", {}, jungle), std::set{0});
    EXPECT_EQ(collect_counts_over_seeds("oFlareCrate", {.black_market = true, .dark_allowed = true}, market),
              std::set{0});
}

TEST(Generation, RejectsInvalidLevelsAndLayouts) {
    EXPECT_THAT([] { World::generated({.level = 17}, {}); }, throws_invalid_argument("1 to 16"));
    EXPECT_THAT([] { World::generated({.level = 16, .flooded = true}, {}); },
                throws_invalid_argument("flooded"));
    EXPECT_THAT([] { World::generated(market_level, make_market_layouts("")); },
                throws_invalid_argument("no entrance"));

    Layouts jungle(Theme::jungle);
    for (const LayoutSlot slot : {LayoutSlot::entrance, LayoutSlot::entrance_drop}) {
        jungle.set(slot, {make_room_layout("9B")});
    }
    jungle.set(LayoutSlot::idol, {make_room_layout("")});
    EXPECT_THAT([&] { World::generated({}, jungle); }, throws_invalid_argument("needs an idol"));
}

}  // namespace
}  // namespace plumbline
