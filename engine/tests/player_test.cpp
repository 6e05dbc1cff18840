#include "test_level.hpp"

namespace plumbline {
namespace {

std::vector<std::string> make_shaft(int depth, const std::string& bottom = "0") {
    std::vector<std::string> rows(static_cast<std::size_t>(depth), "101");
    rows.front() = "1@1";
    rows.insert(rows.end(), {"1" + bottom + "1", "111"});
    return rows;
}

double measure_jump_height(int steps_held) {
    TestLevel level{{"0", "0", "0", "0", "0@", "111"}};
    const double ground = level.wait_steps(3).get_player_field(y);
    double top = ground;
    for (int step = 0; step < 30; ++step) {
        top = std::min(top,
                       level.hold_buttons(step < steps_held ? Buttons{jump} : Buttons{}).get_player_field(y));
    }
    return ground - top;
}

TEST(Player, WalksAtThreePixelsAStepAndRunsAtSix) {
    TestLevel level{{"0@", std::string(40, '1')}};
    EXPECT_EQ(level.hold_buttons({right}, 20).get_player_field(x_vel), 3);
    EXPECT_EQ(level.hold_buttons({right, run}, 10).get_player_field(x_vel), 6);
}

TEST(Player, JumpsHigherForALongerPressButNeverTwoBlocks) {
    EXPECT_LT(measure_jump_height(1), measure_jump_height(10));
    EXPECT_GT(measure_jump_height(10), 16);
    EXPECT_LT(measure_jump_height(30), 32);
}

TEST(Player, TakesDamageAndStunOnlyFromLongFall) {
    EXPECT_EQ(TestLevel{make_shaft(5)}.wait_steps(40)[WorldField::life], 4);
    TestLevel level{make_shaft(12)};
    EXPECT_EQ(level.wait_steps(40)[WorldField::life], 3);
    EXPECT_EQ(level.get_player_field(stunned), 1);
}

TEST(Player, DiesOnSpikesOnlyWhenFalling) {
    EXPECT_EQ(TestLevel{make_shaft(4, "^")}.wait_steps(30).get_player_field(dead), 1);
    EXPECT_EQ(TestLevel({"@0^00", "11111"}).hold_buttons({right}, 20).get_player_field(dead), 0);
}

TEST(Player, HangsFromLedge) {
    TestLevel level{{"000", "000", "001", "0@1", "111"}};
    EXPECT_EQ(level.hold_buttons({right}, 10).hold_buttons({right, jump}, 20).get_player_field(state),
              hanging_state);
}

TEST(Player, HangsFromWallOnlyWithGloves) {
    const std::vector<std::string> wall{"001", "001", "001", "001", "0@1", "111"};
    EXPECT_NE(
        TestLevel(wall).hold_buttons({right}, 10).hold_buttons({right, jump}, 20).get_player_field(state),
        hanging_state);
    EXPECT_EQ(TestLevel(wall, {.gloves = true})
                  .hold_buttons({right}, 10)
                  .hold_buttons({right, jump}, 20)
                  .get_player_field(state),
              hanging_state);
}

TEST(Player, ClimbsThrownRope) {
    TestLevel level{{"0", "0", "0", "0", "0", "0@", "111"}};
    const double ground = level.wait_steps(2).get_player_field(y);
    level.hold_buttons({rope}).wait_steps(40).hold_buttons({jump, up}, 30);
    EXPECT_EQ(level[WorldField::ropes], 3);
    EXPECT_EQ(level.get_player_field(state), climbing_state);
    EXPECT_LT(level.get_player_field(y), ground - 16);
}

TEST(Player, PushesBlockUntilWallCollision) {
    TestLevel level{{"@B001", "11111"}};
    EXPECT_EQ(level.hold_buttons({right}, 200).get_first_instance("oPushBlock")[x], 64);
    EXPECT_EQ(level.get_player_field(x), 64 - 5);
}

TEST(Player, ItemButtonCyclesBombAndRope) {
    TestLevel level{{"0@0", "111"}};
    EXPECT_EQ(level.hold_buttons({item}).get_first_instance("oBomb")[held], 1);
    EXPECT_EQ(level.wait_steps(1).hold_buttons({item}).get_first_instance("oRopeThrow")[held], 1);
    level.wait_steps(1).hold_buttons({item});
    EXPECT_EQ(level.count_instances("oBomb") + level.count_instances("oRopeThrow"), 0);
    EXPECT_EQ(level[WorldField::bombs] + level[WorldField::ropes], 8);
}

TEST(Player, CountsMoneyAfterDelay) {
    TestLevel level{{"@0$0", "1111"}};
    level.hold_until({right}, [&] { return level.count_instances("oGoldBar") == 0; });
    EXPECT_EQ(level.wait_steps(20)[WorldField::money], 0);
    EXPECT_EQ(level.wait_steps(1)[WorldField::money], 100);
    EXPECT_EQ(level.wait_steps(10)[WorldField::money], 500);
}

TEST(Water, PreventsFallDamage) {
    TestLevel level{make_shaft(20, "w")};
    EXPECT_EQ(level.wait_steps(60)[WorldField::life], 4);
    EXPECT_EQ(level.get_player_field(swimming), 1);
}

TEST(Water, SwimmerEmitsBubbleEvery21Steps) {
    TestLevel level{{"1@1", "1w1", "1w1", "1w1", "111"}};
    level.hold_until({}, [&] { return level.count_instances("oBubble") == 1; });
    const Serial first = level.get_first_instance("oBubble").serial;
    EXPECT_EQ(level.hold_until({},
                               [&] {
                                   return level.count_instances("oBubble") > 0 &&
                                          level.find_instances("oBubble").back().serial != first;
                               }),
              21);
}

TEST(Water, JumpGivesUpwardVelocity) {
    TestLevel level{{"1@1", "1w1", "1w1", "1w1", "1w1", "1w1", "111"}};
    level.hold_until({}, [&] { return level.get_player_field(y) > 64; });
    EXPECT_LT(level.hold_buttons({jump}).get_player_field(y_vel), -3);
}

}  // namespace
}  // namespace plumbline
