// The GameMaker runtime: numbers, the RNG, hit shapes and list order.
#include <gtest/gtest.h>

#include "gm/list_order.hpp"
#include "gm/random.hpp"
#include "gm/shape.hpp"
#include "gm/trigonometry.hpp"

namespace plumbline::gm {
namespace {

Instance make_instance(Sprite sprite, Real x, Real y, Real frame = 0) {
    Instance instance;
    instance.x = x;
    instance.y = y;
    instance.frame = frame;
    instance.sprite = sprite;
    return instance;
}

TEST(Numbers, DecimalsAreParsedDigitByDigit) {
    EXPECT_EQ((0.6_gm).to_double(), 0.6000000000000001);
    EXPECT_EQ((2.5_gm).to_double(), 2.5);
}

TEST(Numbers, ComparisonsUseTolerance) {
    EXPECT_TRUE(Real{1 + 1e-14} == 1);
    EXPECT_FALSE(Real{1 + 1e-14} > 1);
    EXPECT_TRUE(Real{1 + 1e-12} > 1);
}

TEST(Numbers, HalvesRoundToEven) {
    EXPECT_EQ(round(2.5_gm), 2);
    EXPECT_EQ(round(3.5_gm), 4);
    EXPECT_EQ(floor(-0.5_gm), -1);
    EXPECT_EQ(ceil(-0.5_gm), 0);
}

TEST(Generator, EachCallAdvancesStateOnce) {
    Random random{0};
    EXPECT_EQ(random.next_int(3, 9), 3);
    EXPECT_EQ(random.get_state(), 1);
    EXPECT_EQ(random.next_real(1).to_double(), 0x08088406 / 0x1p32);
    EXPECT_EQ(random.get_state(), 0x08088406);
}

TEST(Trigonometry, RightAngleKeepsX87RoundingError) {
    EXPECT_EQ(make_rotation(90).sin.to_double(), 1);
    EXPECT_NEAR(make_rotation(90).cos.to_double(), 6.123e-17, 1e-20);
}

TEST(Trigonometry, DirectionsRunAnticlockwiseWithYDown) {
    EXPECT_EQ(compute_direction(1, -1).to_double(), 45);
    EXPECT_EQ(compute_direction(0, 5).to_double(), 270);
    EXPECT_EQ(compute_direction(-3, 0).to_double(), 180);
}

TEST(HitShapes, AMirroredBoxIsTwoPixelsWider) {
    Instance player = make_instance(sStandLeft, 100, 100);
    EXPECT_EQ(get_bounding_box(player), (Box{94, 92, 105, 107}));
    player.mirrored = true;
    EXPECT_EQ(get_bounding_box(player), (Box{93, 92, 106, 107}));
}

TEST(HitShapes, AnExplosionGrowsFromFrameToFrame) {
    const Instance block = make_instance(sBrick, 116, 92);
    EXPECT_FALSE(shapes_intersect(make_instance(sExplosion, 100, 100, 0), block));
    EXPECT_TRUE(shapes_intersect(make_instance(sExplosion, 100, 100, 2), block));
}

TEST(HitShapes, EveryBoxIsWithinMaxBoxDistance) {
    for (std::size_t i = 0; i + 1 < sprite_id_count; ++i) {
        const Box box = get_bounding_box(make_instance(static_cast<Sprite>(i), 0, 0));
        constexpr int near = max_box_distance;
        EXPECT_TRUE((Box{-near, -near, near, near}.overlaps(box))) << name_of(static_cast<Sprite>(i));
    }
}

TEST(HitShapes, RowEstimateContainsRotatedBox) {
    for (const Sprite sprite : {sArrowRight, sBombArrowRight, sFishBone}) {
        for (int degrees = 1; degrees < 360; ++degrees) {
            ExtendedInstance arrow{make_instance(sprite, 100, 100), degrees};
            arrow.rotated = true;
            const Box box = get_bounding_box(arrow);
            for (const int row : {box.top, box.bottom})
                EXPECT_TRUE(may_share_rows(arrow, {0, row, 0, row})) << degrees;
        }
    }
}

TEST(Sprites, ShorterSpriteResetsFrame) {
    Instance player = make_instance(sRunLeft, 0, 0, 3);
    player.switch_sprite(sAttackLeft);
    EXPECT_EQ(player.frame.to_double(), 3);
    player.switch_sprite(sStandLeft);
    EXPECT_EQ(player.frame.to_double(), 0);
}

TEST(ListOrder, NewInstanceIsLastUntilSortAndIndexRebuild) {
    ListOrder order;
    Instance low_depth;
    Instance high_depth;
    high_depth.sorted_depth = 100;
    order.move_to_end(low_depth);
    order.move_to_end(high_depth);
    EXPECT_LT(order.get_list_key(low_depth), order.get_list_key(high_depth));
    order.mark_sorted();
    EXPECT_LT(order.get_list_key(high_depth), order.get_list_key(low_depth));
    EXPECT_LT(order.get_index_key(low_depth), order.get_index_key(high_depth));
    order.mark_indexed([](Handle) {});
    EXPECT_LT(order.get_index_key(high_depth), order.get_index_key(low_depth));
}

}  // namespace
}  // namespace plumbline::gm
