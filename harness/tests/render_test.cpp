// `plumbline render`, with the hit shapes that it draws without the game.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

#include "formats/import/scenario_file.hpp"
#include "render/frame_comparison.hpp"
#include "render/frame_writer.hpp"
#include "render/frames.hpp"
#include "render/image.hpp"
#include "render/palette.hpp"
#include "render/png.hpp"
#include "support/system/system.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Returns an opaque image in which all pixels differ.
Image make_gradient_image(int width, int height) {
    Image image(width, height);
    std::ranges::iota(image.pixels, 0xFF000000U);
    return image;
}

/// On Linux, the tests require ffmpeg.
bool can_test_video() { return !is_windows || find_program("ffmpeg").has_value(); }

TEST(RenderedImage, EnlargesEachPixelToASquare) {
    Image image(2, 1);
    image.pixels = {1, 2};
    EXPECT_THAT(enlarge_image(image, 2).pixels, ElementsAre(1, 1, 2, 2, 1, 1, 2, 2));
}

TEST(RenderedImage, PngKeepsOrDiscardsAlpha) {
    const TemporaryDirectory directory;
    const Image image(3, 2, 0x40302010);
    write_file(directory / "a.png", encode_png(image, {}, AlphaChannel::keep));
    EXPECT_EQ(read_png(directory / "a.png"), image);
    write_file(directory / "a.png", encode_png(image, {}));
    EXPECT_EQ(read_png(directory / "a.png"), Image(3, 2, 0xFF302010));
}

TEST(RenderedImage, PaletteReplacesTheRarestColourWithTheNearest) {
    std::vector<std::uint32_t> pixels{0x010007};
    for (std::uint32_t red = 0; red < max_palette_size; ++red) pixels.insert(pixels.end(), 2, red);
    const IndexedPixels indexed = index_pixels(pixels);
    std::vector<std::uint32_t> decoded;
    decoded.reserve(pixels.size());
    for (const std::uint8_t index : indexed.indices) decoded.push_back(indexed.palette.at(index));
    pixels.front() = 7;
    EXPECT_EQ(decoded, pixels);
}

TEST(RenderedImage, EveryFormatCarriesTheCopyrightNoticeOnlyWithTheGamesArt) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    const TemporaryDirectory directory;
    const std::map<std::string, decltype(&make_png_writer)> factories{{"a.png", make_png_writer},
                                                                      {"a.gif", make_gif_writer},
                                                                      {"a.mp4", make_video_writer},
                                                                      {"a.webm", make_video_writer}};
    for (const auto& [name, make_writer] : factories) {
        for (const bool has_game_art : {true, false}) {
            const auto writer = make_writer(directory / name, {.has_game_art = has_game_art});
            writer->write_frame(make_gradient_image(32, 32));
            writer->commit();
            EXPECT_EQ(read_file(directory / name).contains(art_copyright_notice), has_game_art) << name;
        }
    }
}

TEST(FrameComparison, LosslessDetectsOneLevelAndIgnoresAlpha) {
    const Image expected(2, 1, 0xFF101010);
    Image actual(2, 1, 0x00101010);
    EXPECT_EQ(compare_lossless_frames(expected, actual).marked_count, 0);
    actual.pixels[1] += 0x010000;
    const FrameDifference difference = compare_lossless_frames(expected, actual);
    EXPECT_EQ(difference.max_error, 1);
    EXPECT_THAT(draw_difference(expected, actual, difference).pixels,
                ElementsAre(0xFF101010, 0xFF101010, 0x101010, 0x111010, 0x040404, 0xFF00FF));
}

TEST(FrameComparison, LossyAcceptsTheToleranceInOneChannelAndNoMore) {
    const Image black(8, 8);
    EXPECT_EQ(compare_lossy_frames(black, Image(8, 8, lossy_tolerance << 16), 2).marked_count, 0);
    EXPECT_EQ(compare_lossy_frames(black, Image(8, 8, (lossy_tolerance + 1) << 16), 2).marked_count, 64);
}

TEST(FrameComparison, LossyMarksTheBlockInWhichALineMovesByOnePixel) {
    Image expected(8, 4), actual(8, 4);
    for (int y = 0; y < 4; ++y) expected.get_row(y)[1] = actual.get_row(y)[2] = 0x808080;
    const FrameDifference difference = compare_lossy_frames(expected, actual, 1);
    EXPECT_EQ(difference.max_error, 64);
    EXPECT_EQ(difference.marked_count, 16);
}

TEST(RenderFrames, AnyFirstStepGivesTheFramesOfARendererThatExecutesEveryCall) {
    Scenario scenario = read_scenario(get_source_path("scenarios/boot/pause-level.json"));
    constexpr int pause_step = 42;  // No later event ends the pause.
    std::erase_if(scenario.events, [](const TimedEvent& event) { return event.step > pause_step + 1; });
    const Art art = Art::get_hit_shapes();
    DrawCalls calls;
    World world = make_world(scenario, {}, {nullptr, &calls});
    const InputTimeline timeline(scenario);
    Renderer renderer(art);
    renderer.execute(calls);
    std::set<std::vector<std::uint32_t>> distinct_frames;
    for (int step = 0; step < pause_step + 20; ++step) {
        timeline.play_step(world, step, {nullptr, &calls});
        renderer.execute(calls);
        render_frames(scenario, {}, art, {step, step}, DrawExtent::view, [&](int, const Image& frame) {
            EXPECT_TRUE(frame == renderer.get_frame()) << "step " << step;
            distinct_frames.insert(frame.pixels);
        });
    }
    EXPECT_GT(distinct_frames.size(), 5);
}

TEST(RenderFrames, RecordedStartGivesTheFramesOfItsGeneratedLevel) {
    Scenario scenario = parse_scenario(
        R"({"format": "plumbline-scenario/1", "seed": 3, "steps": 9, "generate": {"level": 2}, "rooms": {}})",
        "a.json");
    std::vector<Image> frames;
    for (const bool has_start : {false, true}) {
        if (has_start) scenario.start = make_recorded_start(scenario);
        render_frames(scenario, {}, Art::get_hit_shapes(), {8, 8}, DrawExtent::view,
                      [&](int, const Image& frame) { frames.push_back(frame); });
    }
    EXPECT_TRUE(frames.at(0) == frames.at(1));
}

TEST(RenderFrames, SummaryReplacesTheLevelInARunWithoutScreens) {
    const Scenario scenario = read_scenario(PLUMBLINE_SOURCE_DIR "/scenarios/runs/carried.json");
    std::vector<std::ptrdiff_t> black_pixel_counts;
    render_frames(scenario, {}, Art::get_hit_shapes(), {538, 539}, DrawExtent::view,
                  [&](int, const Image& frame) {
                      black_pixel_counts.push_back(std::ranges::count(frame.pixels, 0xFF000000U));
                  });
    EXPECT_LT(black_pixel_counts.at(0), frame_width * frame_height * 9 / 10);
    EXPECT_GT(black_pixel_counts.at(1), frame_width * frame_height * 99 / 100);
}

class Render : public ::testing::Test {
protected:
    Render() {
        const std::string scene =
            "[scene]\nlevel = ['100000001', '10@000001', '111111111']\n"
            "inputs = '0 hold right 30'\n";
        write_file(directory_ / "walk.toml", "from = 4\nto = 19\nposter = 9\n" + scene);
        write_file(directory_ / "large.toml", "to = 3\nscale = 4\n" + scene);
    }

    /// `arguments` are separated by spaces.
    ProcessResult run_render(std::string_view arguments) const {
        std::vector<std::string> words{"render", "--game", ""};
        for (const auto word : std::views::split(arguments, ' ')) words.emplace_back(std::from_range, word);
        return run_plumbline(words, directory_.get_path());
    }

    void expect_output(std::string_view arguments, int status, const std::string& expected_text) const {
        const ProcessResult result = run_render(arguments);
        EXPECT_EQ(result.status, status) << arguments;
        EXPECT_THAT(status < 2 ? result.out : result.err, HasSubstr(expected_text)) << result.err;
    }

    /// Returns the names of the entries that the fixture did not create.
    std::set<std::string> list_outputs() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(directory_.get_path())) {
            if (entry.path().extension() != ".toml") names.insert(entry.path().filename().string());
        }
        return names;
    }

    TemporaryDirectory directory_;
};

TEST_F(Render, ClipSpecSuppliesThePosterTheFramesAndTheScale) {
    expect_output("walk.toml -o a.png", 0, "Wrote a.png: step 9, 640x480");
    expect_output("walk.toml -o a.gif", 0, "Wrote a.gif: steps 4..19, 640x480");
    expect_output("large.toml -o a.png", 0, "step 0, 1280x960");
    expect_output("large.toml -o a.png --scale 3", 0, "960x720");
    EXPECT_EQ(read_png(directory_ / "a.png").width, 960);
}

TEST_F(Render, SaysThatItDrawsHitShapes) {
    EXPECT_THAT(run_render("walk.toml -o a.png").err, HasSubstr("hit shapes"));
    EXPECT_THAT(read_file(directory_ / "a.png"), Not(HasSubstr(std::string(art_copyright_notice))));
}

TEST_F(Render, WholeLevelHasTheSizeOfTheRoom) {
    expect_output("walk.toml --whole-level --scale 1 -o a.png", 0, "672x544");
    const Image room = read_png(directory_ / "a.png");
    EXPECT_NE(room.get_row(540)[100], room.get_row(500)[100]);  // The boundary is far outside the view.
}

TEST_F(Render, NumbersPngsByStep) {
    expect_output("walk.toml --step 18.. -o a.png", 0, "Wrote a-0018.png to a-0019.png");
    EXPECT_THAT(list_outputs(), ElementsAre("a-0018.png", "a-0019.png"));
    expect_output("walk.toml --step 19 --against a-0019.png", 0, "Same: 1 frame\nCompared exactly");
    EXPECT_EQ(get_numbered_path("a/b.png", 7, 12345), "a/b-00007.png");
}

TEST_F(Render, ScreenshotOfAnotherStepIsMarked) {
    run_render("walk.toml --step 15 -o a.png");
    expect_output("walk.toml --against a.png", 1, "first difference at step 9");
    const Image marked = read_png(directory_ / "difference.png");
    EXPECT_EQ(marked.width, 3 * 640);
    EXPECT_TRUE(std::ranges::contains(marked.pixels, 0xFFFF00FF));
}

TEST_F(Render, AnimationsMatchTheirOwnStepsAndNoOthers) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    for (const std::string file : {"a.gif", "a.mp4", "a.webm"}) {
        expect_output("walk.toml --step 10..15 -o " + file, 0, "steps 10..15");
        expect_output("walk.toml --step 10..15 --against " + file, 0,
                      file == "a.gif" ? "6 frames\nCompared exactly" : "6 frames\nCompared in blocks");
        expect_output("walk.toml --step 11..16 --against " + file, 1, "first difference at step 11");
    }
}

TEST_F(Render, FrameCountMustEqualStepCount) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    run_render("walk.toml --step 10..12 --scale 1 -o a.gif");
    expect_output("walk.toml --step 10..11 --against a.gif", 1, "the file has 3 frames, for 2 steps");
    expect_output("walk.toml --step 10..13 --against a.gif", 1, "the file has 3 frames, for 4 steps");
}

TEST_F(Render, KeepsInputsAndFilesThatItDidNotRender) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    run_render("walk.toml -o own.png");
    const std::string own_bytes = read_file(directory_ / "own.png");
    expect_output("walk.toml --step 0 --against own.png -o ./own.png", 2, "is an input");
    EXPECT_EQ(read_file(directory_ / "own.png"), own_bytes);
    for (const std::string name : {"a.png", "a.gif", "a.mp4", "b-0002.png"}) {
        write_file(directory_ / name, "mine");
        expect_output(name.starts_with('a') ? "walk.toml -o " + name : "walk.toml --step 1..3 -o b.png", 2,
                      "it was kept");
        EXPECT_EQ(read_file(directory_ / name), "mine");
    }
    EXPECT_THAT(list_outputs(), ElementsAre("a.gif", "a.mp4", "a.png", "b-0002.png", "own.png"));
}

TEST_F(Render, UnmodelledStepLeavesNoOutput) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    write_file(directory_ / "editor.json", R"({"format": "plumbline-scenario/1", "seed": 7, "steps": 40,
        "boot": {}, "rooms": {}, "events": ["0 hold X 1", "13 hold X 1", "27 hold X 1", "30 hold f2 1"]})");
    for (const std::string file : {"a.png", "a.gif", "a.mp4"})
        expect_output("editor.json --step 28.. -o " + file, 3, "the level editor; no file was written");
    EXPECT_THAT(list_outputs(), ElementsAre("editor.json"));
}

TEST_F(Render, NamesTheCauseOfBadInput) {
    if (!can_test_video()) GTEST_SKIP() << "ffmpeg.exe is not on PATH";
    write_file(directory_ / "odd.png", encode_png(Image(321, 240), {}));
    write_file(directory_ / "huge.png", encode_png(Image(8193, 1), {}));
    write_file(directory_ / "cut.png", read_file(directory_ / "odd.png").substr(0, 100));
    write_file(directory_ / "text.mp4", "no video");
    expect_output("walk.toml", 2, "give -o FILE or --against FILE");
    expect_output("walk.toml -o a.jpg", 2, "end the name in .png, .gif");
    expect_output("walk.toml -o a.png --step 20", 2, "step 20 has no frame");
    expect_output("walk.toml -o a.png --step start", 2, "has no frame");
    expect_output("walk.toml -o a.png --scale 9", 2, "from 1 to 8");
    expect_output("walk.toml --against odd.png", 2, "321x240 is not a whole multiple");
    expect_output("walk.toml --against huge.png", 2, "exceeds the limit");
    expect_output("walk.toml --against cut.png", 2, "cut.png: invalid PNG");
    expect_output("walk.toml --against text.mp4", 2, "text.mp4: ffprobe failed");
    expect_output("walk.toml --against absent.mp4", 2, "absent.mp4: cannot be read");
}

}  // namespace
}  // namespace plumbline::testing
