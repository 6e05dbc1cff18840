#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "env/frame_renderer.hpp"
#include "plumbline/split_mix.hpp"

namespace plumbline::env {
namespace {

/// Returns the rounded mean of one channel over the area of output pixel (`x`, `y`).
std::uint32_t compute_naive_mean(const Image& frame, PixelFormat format, int x, int y, unsigned channel) {
    const auto get_overlap = [](int output_index, int output_size, int source_index, int source_size) {
        return std::max(std::min((output_index + 1) * source_size, (source_index + 1) * output_size) -
                            std::max(output_index * source_size, source_index * output_size),
                        0);
    };
    std::uint32_t sum = 0;
    for (int row = 0; row < frame_height; ++row) {
        const int row_overlap = get_overlap(y, format.height, row, frame_height);
        for (int column = 0; row_overlap > 0 && column < frame_width; ++column) {
            sum += row_overlap * get_overlap(x, format.width, column, frame_width) *
                   (frame.get_row(row)[column] >> (8 * channel) & 0xFFU);
        }
    }
    return (sum + frame_width * frame_height / 2) / (frame_width * frame_height);
}

TEST(PixelConverter, EqualsTheNaiveAreaMean) {
    Image frame(frame_width, frame_height);
    for (std::uint64_t index = 0; std::uint32_t& pixel : frame.pixels)
        pixel = static_cast<std::uint32_t>(mix_bits(++index));
    for (const auto& [height, width] : {std::pair(240, 320), {84, 84}, {239, 7}, {1, 1}, {60, 320}}) {
        const PixelFormat color{height, width}, gray{height, width, true};
        std::vector<std::uint8_t> rgb(color.get_byte_count()), luma(gray.get_byte_count());
        PixelConverter(color).convert_rows(0, frame.pixels, rgb);
        PixelConverter(gray).convert_rows(0, frame.pixels, luma);
        for (int index = height * width - 1; index >= 0; index -= 37) {
            std::array<std::uint32_t, 3> means{};
            for (unsigned channel = 0; channel < means.size(); ++channel) {
                means[channel] = compute_naive_mean(frame, color, index % width, index / width, channel);
                ASSERT_EQ(rgb[3 * index + channel], means[channel]) << height << " by " << width;
            }
            ASSERT_NEAR(luma[index], 0.299 * means[0] + 0.587 * means[1] + 0.114 * means[2], 1);
        }
    }
}

TEST(PixelConverter, RejectsAnEmptyOrEnlargedFormat) {
    for (const PixelFormat format : {PixelFormat{0, 84}, {84, -1}, {241, 320}, {240, 321}})
        EXPECT_THROW(PixelConverter{format}, std::invalid_argument);
}

/// Compares `renderer` with a new `Renderer` that draws the whole frame at once.
void expect_same_frame(FrameRenderer& renderer, const World& world, PixelFormat format) {
    std::vector<std::uint8_t> actual(format.get_byte_count()), expected = actual;
    renderer.render_world(world, actual);
    DrawCalls calls;
    world.draw_state(calls);
    Renderer reference(load_art({}));
    reference.execute(calls);
    PixelConverter(format).convert_rows(0, reference.get_frame().pixels, expected);
    EXPECT_TRUE(actual == expected) << world.room() << " of level " << world.run().level;
}

TEST(FrameRenderer, BandsEqualTheWholeFrame) {
    for (const PixelFormat format : {PixelFormat{}, {84, 84, true}}) {
        FrameRenderer renderer(load_art({}), format);
        bool has_dark_level = false;
        for (int seed = 0; seed < 30; ++seed) {
            World world =
                World::generated({.level = 2 + seed % 14, .dark_allowed = true}, Layouts{}, {.seed = seed});
            for (int step = 0; step < seed; ++step) world.step({Button::right, Button::jump, Button::bomb});
            has_dark_level = has_dark_level || world.run().dark;
            expect_same_frame(renderer, world, format);
        }
        EXPECT_TRUE(has_dark_level);
    }
}

TEST(FrameRenderer, BandsEqualTheWholeFrameOnOtherScreens) {
    FrameRenderer renderer(load_art({}));
    World world = World::custom(std::vector<std::string>{"0@X0", "1111"}, {.player = {{56, 24}}});
    for (int step = 0; step < 100; ++step) world.step({Button::up});
    EXPECT_EQ(world.outcome(), StepOutcome::between_levels);
    expect_same_frame(renderer, world, {});
    world = World::boot({}, Layouts{});
    for (int step = 0; step < 200; ++step) {
        world.step(step % 2 == 0 ? Buttons{Button::attack} : Buttons{});
        if (step % 20 == 0) expect_same_frame(renderer, world, {});
    }
}

}  // namespace
}  // namespace plumbline::env
