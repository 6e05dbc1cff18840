// The levels after Olmec's Lair, which only a placed exit reaches.
#include "test_level.hpp"

namespace plumbline {
namespace {

TEST(AfterLair, UsesMinesAndThrowsOriginalErrorOnDeath) {
    const plumbline::Setup setup{.seed = 1, .place = {make_placement("oExit", 112, 544)}};
    World world = World::generated({.level = 16}, Layouts{}, setup);
    const auto step_until = [&](Buttons buttons, StepOutcome expected) {
        for (int step = 0; step < 1000 && world.outcome() != expected; ++step)
            world.step(step % 2 == 0 ? buttons : Buttons{});
    };
    step_until({up}, StepOutcome::between_levels);
    step_until({attack}, StepOutcome::playing);
    EXPECT_EQ(world.run().level, 17);
    EXPECT_EQ(world.room(), "rLevel");

    step_until({down, bomb}, StepOutcome::dead);
    EXPECT_THAT([&] { step_until({attack}, StepOutcome::playing); },
                ::testing::ThrowsMessage<Unmodelled>(::testing::HasSubstr("a death is counted")));
}

}  // namespace
}  // namespace plumbline
