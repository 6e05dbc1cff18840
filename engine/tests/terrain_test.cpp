#include "test_level.hpp"

namespace plumbline {
namespace {

TEST(Tree, TrunkSupportsHangingAtAnyHeight) {
    TestLevel level{{"00|", "00|", "00|", "00|", "0@|", "222"}};
    EXPECT_EQ(level.hold_buttons({right}, 10).hold_buttons({right, jump}, 10).get_player_field(state),
              hanging_state);
}

TEST(Tree, IsDestroyedWithoutSupport) {
    TestLevel level{{"000)x)", "000q|", "0000|", "@", "22"}};
    level.wait_steps(4);
    EXPECT_EQ(level.count_instances("oTree") + level.count_instances("oLeaves") +
                  level.count_instances("oTreeBranch"),
              0);
    EXPECT_GT(level.count_instances("oLeaf"), 0);
}

TEST(Tree, IsDestroyedOnlyInView) {
    TestLevel level{{std::string(23, '0') + "|", "@", std::string(40, '2')}};
    EXPECT_EQ(level.wait_steps(10).count_instances("oTree"), 1);
    EXPECT_EQ(level.hold_buttons({right}, 90).count_instances("oTree"), 0);
}

TEST(Tree, ABranchUnderLeavesIsRemovedAsTheLevelIsSetUp) {
    EXPECT_EQ(TestLevel({"00)x", "00q|", "@0q|", "2222"}).count_instances("oTreeBranch"), 1);
}

TEST(Tree, ABranchIsAPlatformThatDownDropsThrough) {
    TestLevel level{{"@|", "q|", "0|", "22"}};
    const double on_branch = level.wait_steps(10).get_player_field(y);
    EXPECT_EQ(on_branch, 24);
    EXPECT_GT(level.hold_buttons({down}, 15).get_player_field(y), on_branch + 16);
}

TEST(Water, StaysUntilABlockIsDestroyedAnywhere) {
    TestLevel level{{"0@000000000000ww", "2222222222222222", "2222222222222222"}, {.life = 99}};
    EXPECT_EQ(level.wait_steps(20).count_instances("oWaterSwim"), 2);
    level.hold_buttons({down, bomb}).wait_steps(130);
    EXPECT_EQ(level.count_instances("oWaterSwim"), 0);
}

TEST(Bomb, ExplodesAfter119StepsAndDestroysBricks) {
    TestLevel level{{"000@000", "1111111", "1111111"}};
    const int rock = level.wait_steps(2).count_instances("oBrick");
    level.hold_buttons({down, bomb});
    EXPECT_EQ(level.hold_until({}, [&] { return level.count_instances("oExplosion") == 1; }), 119);
    EXPECT_LT(level.wait_steps(15).count_instances("oBrick"), rock);
}

TEST(Lava, KillsAndBurns) {
    TestLevel level{{"1@1", "1l1", "111"}};
    level.hold_until({}, [&] { return level.count_instances("oBurn") > 0; });
    EXPECT_EQ(level.get_player_field(dead), 1);
}

TEST(SpearTrap, FiresAtNearbyPlayerInSameRow) {
    TestLevel level{{"@00000[", "1111111"}};
    EXPECT_EQ(level.wait_steps(10).count_instances("oSpearsLeft"), 0);
    EXPECT_EQ(level.hold_buttons({right}, 15).count_instances("oSpearsLeft"), 1);
}

}  // namespace
}  // namespace plumbline
