// The drawing interface of `World`. Goldens check the draw calls themselves.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "plumbline/render.hpp"
#include "plumbline/world.hpp"
#include "tests/bots/tap_key.hpp"

namespace plumbline {
namespace {

Image render_state(const World& world, DrawExtent extent = DrawExtent::view) {
    DrawCalls calls;
    const FrameSize size = world.draw_state(calls, extent);
    Renderer renderer{Art::get_hit_shapes(), size.width, size.height};
    renderer.execute(calls);
    return renderer.get_frame();
}

template <class Call>
auto count_calls(const DrawCalls& calls) {
    return std::ranges::count_if(calls,
                                 [](const DrawCall& call) { return std::holds_alternative<Call>(call); });
}

TEST(Drawing, ListingDrawCallsDoesNotChangeTheWorld) {
    World plain = World::generated({.level = 5}, Layouts{}, {.seed = 3});
    World drawn = plain;
    DrawCalls calls;
    for (int step = 0; step < 200; ++step) {
        const Buttons buttons{step % 40 == 0 ? Button::bomb : Button::right};
        plain.step(buttons);
        drawn.step(buttons, {nullptr, &calls});
    }
    EXPECT_GT(count_calls<DrawTile>(calls), 0);
    EXPECT_EQ(drawn.hash(), plain.hash());
}

TEST(Drawing, StateOfAStillLevelEqualsItsNextFrame) {
    World world = World::custom(std::vector<std::string>{"0@0r0", "11111"}, {.seed = 1});
    Renderer renderer{Art::get_hit_shapes()};
    DrawCalls calls;
    Image expected;
    for (int step = 0; step < 30; ++step) {
        expected = render_state(world);
        world.step({}, {nullptr, &calls});
        renderer.execute(calls);
    }
    EXPECT_TRUE(renderer.get_frame() == expected);
}

TEST(Drawing, LoadedWorldHasTheSamePicture) {
    World world = World::generated({.level = 13}, Layouts{}, {.seed = 2});
    world.step();
    DrawCalls expected, actual;
    world.draw_state(expected);
    World::load(world.save()).draw_state(actual);
    EXPECT_TRUE(actual == expected);
}

TEST(Drawing, WholeRoomHasInactiveInstancesAndNoStatusBar) {
    World world = World::generated({.level = 1}, Layouts{}, {.seed = 1});
    world.step();
    DrawCalls view, room;
    world.draw_state(view);
    const FrameSize size = world.draw_state(room, DrawExtent::whole_room);
    EXPECT_EQ(std::pair(size.width, size.height), std::pair(672, 544));
    EXPECT_GT(count_calls<DrawSprite>(room), count_calls<DrawSprite>(view));
    EXPECT_EQ(count_calls<DrawText>(room), 0);
}

TEST(Drawing, PausedStateShowsTheDimmedRoom) {
    constexpr KeyCode key_escape = 0x1b;
    World world = World::boot({.seed = 1}, Layouts{});
    while (world.room() != "rTitle" || world.player().serial == 0) tap_key(world, 'X');
    const Image running = render_state(world);
    tap_key(world, key_escape);
    const Image paused = render_state(world);
    const auto get_brightest = [](const Image& image) {
        return std::ranges::max(image.pixels, {}, [](std::uint32_t pixel) { return pixel & color_white; }) &
               color_white;
    };
    EXPECT_GT(get_brightest(paused), 0U);
    EXPECT_LT(get_brightest(paused), get_brightest(running));
}

TEST(Drawing, StateBetweenLevelsHasOnlyTheSummary) {
    World world = World::custom(std::vector<std::string>{"0@X0", "1111"}, {.seed = 1, .player = {{56, 24}}});
    for (int step = 0; step < 100 && world.outcome() == StepOutcome::playing; ++step)
        world.step({Button::up});
    ASSERT_EQ(world.outcome(), StepOutcome::between_levels);
    DrawCalls calls;
    world.draw_state(calls);
    EXPECT_EQ(count_calls<DrawText>(calls), 5);
    EXPECT_EQ(count_calls<DrawSprite>(calls), 0);
}

TEST(Drawing, RecordedStartStopsByName) {
    const RecordedStart start = World::start_of({.level = 1}, Layouts{}, {.seed = 1});
    DrawCalls calls;
    EXPECT_THROW(World::recorded(start, {}, {}, {nullptr, &calls}), Unmodelled);
}

}  // namespace
}  // namespace plumbline
