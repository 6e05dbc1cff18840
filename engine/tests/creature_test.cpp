#include "test_level.hpp"

namespace plumbline {
namespace {

TEST(Snake, IsStompedFromAbove) {
    TestLevel level{{"1@1", "101", "1n1", "111"}};
    EXPECT_EQ(level.wait_steps(15).count_instances("oSnake"), 0);
    EXPECT_EQ(level[WorldField::life], 4);
}

TEST(Snake, CannotBeStompedUnderWater) {
    TestLevel level{{"1@1", "1w1", "1w1", "1w1", "111"}, {.place = {make_placement("oSnake", 32, 64)}}};
    EXPECT_EQ(level.wait_steps(60).count_instances("oSnake"), 1);
    EXPECT_LT(level[WorldField::life], 4);
}

TEST(Bat, IgnoresSwimmingPlayer) {
    TestLevel walker{{"111111111", "1@1000b01", "101000001", "101000001", "111111111"}};
    EXPECT_EQ(walker.wait_steps(40).get_first_instance("oBat")[status], 1);
    TestLevel swimmer{{"111111111", "1@1000b01", "1w1000001", "1w1000001", "111111111"}};
    EXPECT_EQ(swimmer.wait_steps(40).get_first_instance("oBat")[status], 0);
}

TEST(FireFrog, TurnsIntoAFrogInWater) {
    TestLevel level{{"@1F1", "11w1", "1111"}};
    EXPECT_EQ(level.wait_steps(30).count_instances("oFireFrog"), 0);
    EXPECT_EQ(level.count_instances("oFrog"), 1);
}

TEST(Piranha, BecomesFishBoneOutOfWater) {
    TestLevel level{{"@000", "1111"}, {.place = {make_placement("oPiranha", 64, 20)}}};
    EXPECT_EQ(level.wait_steps(1).count_instances("oPiranha"), 0);
    EXPECT_EQ(level.count_instances("oFishBone"), 1);
}

TEST(Caveman, IsStunnedByAStomp) {
    TestLevel level{{"1@1", "101", "1h1", "111"}};
    level.hold_until({}, [&] { return level.get_first_instance("oCaveman")[status] == 98; });
    EXPECT_EQ(level.get_first_instance("oCaveman")[hp], 2);
}

TEST(Mantrap, KillsPlayerOnLanding) {
    EXPECT_EQ(TestLevel({"1@1", "101", "1M1", "111"}).wait_steps(15).get_player_field(dead), 1);
}

TEST(FakeBones, SpawnSkeletonWhenPlayerApproaches) {
    TestLevel level{{"@000000000", "1111111111"}, {.place = {make_placement("oFakeBones", 128, 16)}}};
    EXPECT_EQ(level.wait_steps(20).count_instances("oSkeleton"), 0);
    EXPECT_EQ(level.hold_buttons({right}, 22).wait_steps(10).count_instances("oSkeleton"), 1);
}

TEST(Scarab, ThrowsWhenCollectedInIceCaves) {
    const Generate level{.level = 9};
    const InstanceState player = World::generated(level, Layouts{}).player();
    World world = World::generated(level, Layouts{},
                                   {.place = {make_placement("oScarab", player[x] - 8, player[y] - 8)}});
    EXPECT_THROW(world.step(), Unmodelled);
}

}  // namespace
}  // namespace plumbline
