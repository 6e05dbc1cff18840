// The software renderer, with the art that needs no game.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "catalogue/objects.hpp"
#include "layout_helpers.hpp"
#include "plumbline/render.hpp"

namespace plumbline::renderer_test {
namespace {

constexpr std::uint32_t black_pixel = 0xFF000000, white_pixel = 0xFFFFFFFF;

Image render_calls(const DrawCalls& calls, const Art& art = Art::get_hit_shapes()) {
    Renderer renderer{art};
    renderer.execute(std::array<DrawCall, 1>{SetTarget{Surface::window}});
    renderer.execute(calls);
    return renderer.get_frame();
}

std::uint32_t get_pixel(const Image& image, int x, int y) {
    return image.get_row(y)[static_cast<std::size_t>(x)];
}

auto count_drawn_pixels(const Image& image) {
    return std::ssize(image.pixels) - std::ranges::count(image.pixels, black_pixel);
}

TEST(Renderer, RectangleIncludesAllFourEdges) {
    const Image image = render_calls({DrawRectangle{2, 3, 5, 4, color_white}});
    EXPECT_EQ(count_drawn_pixels(image), 4 * 2);
    EXPECT_EQ(get_pixel(image, 5, 4), white_pixel);
}

TEST(Renderer, ViewMovesTheOriginUntilTheTargetChanges) {
    const DrawRectangle point{100, 50, 100, 50, color_white};
    const Image image = render_calls({SetView{90, 45}, point, SetTarget{Surface::window}, point});
    EXPECT_EQ(get_pixel(image, 10, 5), white_pixel);
    EXPECT_EQ(get_pixel(image, 100, 50), white_pixel);
}

TEST(Renderer, AlphaBlendsToTheNearestLevel) {
    const Image image =
        render_calls({ClearTarget{color_white}, DrawRectangle{0, 0, 320, 240, color_black, 0.9}});
    EXPECT_EQ(get_pixel(image, 7, 7) & color_white, 0x191919U);
}

TEST(Renderer, DarknessSurfaceMultipliesTheTarget) {
    const Image image = render_calls({ClearTarget{0x80C0FF}, SetTarget{Surface::darkness},
                                      DrawCircle{50, 50, 10, 0xFF8000}, SetTarget{Surface::window},
                                      SetBlendMode{BlendMode::multiply}, DrawSurface{Surface::darkness}});
    EXPECT_EQ(get_pixel(image, 50, 50), 0xFF806000U);
    EXPECT_EQ(get_pixel(image, 61, 50), black_pixel);
}

TEST(Renderer, ClearTakesEffectUnlessTheWholeTargetIsReplaced) {
    const DrawCalls calls{SetTarget{Surface::scene},   ClearTarget{color_white},  SetTarget{Surface::window},
                          DrawSurface{Surface::scene}, SetTarget{Surface::scene}, DrawBackground{}};
    EXPECT_EQ(get_pixel(render_calls(calls), 0, 0), white_pixel);
    EXPECT_EQ(get_pixel(render_calls({ClearTarget{color_white}, SetBlendMode{BlendMode::replace},
                                      DrawSurface{Surface::scene}}),
                        0, 0),
              black_pixel);
}

// A tiny angle selects the general sampler, which is the naive twin of the copying paths.
TEST(Renderer, CopiedSpriteEqualsSampledSprite) {
    for (const double x_scale : {1, -1}) {
        for (const double offset : {0.0, 0.25, 0.5, 0.75, -95.5}) {
            DrawSprite call{.sprite = gm::sExplosion,
                            .frame = 4,
                            .x = 100 + offset,
                            .y = 100 + offset,
                            .x_scale = x_scale};
            const Image copied = render_calls({call});
            call.angle = 1e-9;
            EXPECT_GT(count_drawn_pixels(copied), 0);
            EXPECT_TRUE(copied == render_calls({call})) << "x_scale " << x_scale << ", offset " << offset;
        }
    }
}

TEST(Renderer, RotationKeepsEveryPixelOfASprite) {
    DrawSprite call{.sprite = gm::sArrowRight, .x = 100, .y = 100};
    const auto pixel_count = count_drawn_pixels(render_calls({call}));
    for (const double angle : {90, 180, 270}) {
        call.angle = angle;
        EXPECT_EQ(count_drawn_pixels(render_calls({call})), pixel_count) << angle;
    }
}

TEST(Renderer, NumberSignStartsALine) {
    const auto draw_text = [](double y, std::string_view text) {
        return DrawText{Font::small, 8, y, Text::concatenate(text)};
    };
    EXPECT_TRUE(render_calls({draw_text(8, "1#2")}) == render_calls({draw_text(8, "1"), draw_text(16, "2")}));
    EXPECT_GT(count_drawn_pixels(render_calls({draw_text(8, "1")})), 0);
}

TEST(Renderer, RejectsInvalidSizeAndSurface) {
    EXPECT_THAT([] { Renderer(Art::get_hit_shapes(), 0, 1); }, throws_invalid_argument("from 1 to 4096"));
    EXPECT_THAT([] { render_calls({DrawSurface{Surface::window}}); }, throws_invalid_argument("on itself"));
}

TEST(Text, DigestDoesNotDependOnTheParts) {
    EXPECT_EQ(Text::concatenate(compute_text_digest("AB"), 12, "C").compute_digest(),
              compute_text_digest("AB12C"));
}

TEST(Art, HitShapesReplaceLiteralsWithSpaces) {
    EXPECT_EQ(Art::get_hit_shapes().resolve_text(Text::concatenate(compute_text_digest("AB"), 7)), "  7");
}

TEST(Art, GameHasEveryTextThatTheEngineNames) {
    const char* executable = std::getenv("SPELUNKY_EXE");
    if (executable == nullptr) GTEST_SKIP() << "SPELUNKY_EXE is not set";
    const Art art = Art::read_game(executable);
    const auto expect_resolved = [&](std::string_view name, std::initializer_list<TextDigest> digests) {
        for (const TextDigest digest : digests)
            EXPECT_EQ(compute_text_digest(art.resolve_text(digest)), digest) << name;
    };
#define GAME_TEXT(name, length, crc32) expect_resolved(#name, {{length, crc32}});
#define GAME_TEXT_LIST(name, ...) expect_resolved(#name, {__VA_ARGS__});
#include "catalogue/texts.def"
#undef GAME_TEXT_LIST
#undef GAME_TEXT
}

}  // namespace
}  // namespace plumbline::renderer_test
